// The JSON of webapp/exchange.py.

interface Ask {
  query: string;
  acts: boolean;
  languages: string[];
  address: string;
  region: string;
  files?: { name: string; data: string | null }[];
}

interface ScreenOf {
  html: string;
  title: string;
  address: string;
  said: string;
  resumable: boolean;
}

interface Reply {
  screen: ScreenOf | null;
  sheet: string;
  notice: string;
  file: { name: string; type: string; data: string; receipt: string; may_be_shared: boolean } | null;
  language: string;
}

/** How an ask reaches Python. A failure's message is a key of the document's words. */
interface Transport {
  ask(ask: Ask): Promise<Reply>;
  /** Whether it can answer this without first loading something. */
  isReadyFor(query: URLSearchParams): boolean;
}

/** What the engine's worker sends: the answer to an ask, or else news of its own start. */
interface FromEngine {
  id?: number;
  reply?: string;
  trouble?: string;
  loaded?: "game" | "paper";
}
