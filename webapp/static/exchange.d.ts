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
  popup: string;
  notice: string;
  part?: string;
  again?: boolean;
  file: { name: string; type: string; data: string; receipt: string; may_be_shared: boolean } | null;
  language: string;
}

/** A step of the setup, and the number of the step that each of its choices leads to. */
interface EarlyStep {
  screen: ScreenOf;
  next: Record<string, number>;
}

/** What site/early.py writes for a level. */
interface EarlyLevel {
  rules: string[];
  offers: Record<string, ScreenOf>;
  setups: Record<string, EarlyStep[]>;
}

/** How an ask reaches Python. */
interface Transport {
  started: Promise<void>;
  ask(ask: Ask): Promise<Reply>;
  /** Whether it can answer this without first loading something. */
  isReadyFor(query: URLSearchParams): boolean;
}

/** What the engine's worker sends: the answer to an ask, or else news of its own start. */
interface FromEngine {
  id?: number;
  reply?: string;
  /** A key of the document's words. */
  trouble?: string;
  /** The name of an error that nothing explains. */
  fault?: string;
  loaded?: "game" | "all";
  progress?: number;
  store?: "open" | "refused";
}
