// The types of the JSON that the page exchanges with Python (webapp/exchange.py) and with the engine's worker.

/** A link followed or a form sent. */
interface AppRequest {
  query: string;
  /** Whether the request may change a game. */
  acts: boolean;
  languages: string[];
  address: string;
  region: string;
  files?: { name: string; data: string | null }[];
}

/** The HTML of <main>, with its title and the query that leads back to it. */
interface AppScreen {
  html: string;
  title: string;
  address: string;
  /** What a screen reader announces. */
  said: string;
  resumable: boolean;
}

/** What Python returns for a request. With no screen, the page stays as it is. */
interface AppResponse {
  screen: AppScreen | null;
  popup: string;
  notice: string;
  part?: string;
  /** Whether the same request must be sent again for long work to go on. */
  again?: boolean;
  file: { name: string; type: string; data: string; receipt: string; may_be_shared: boolean } | null;
  language: string;
}

/** A step of the setup, and the number of the step that each of its choices leads to. */
interface EarlyStep {
  screen: AppScreen;
  next: Record<string, number>;
}

/** What site/early.py writes for a level. */
interface EarlyLevel {
  rules: string[];
  offers: Record<string, AppScreen>;
  setups: Record<string, EarlyStep[]>;
}

/** Carries requests to Python, and brings back the responses. */
interface Transport {
  started: Promise<void>;
  ask(request: AppRequest): Promise<AppResponse>;
  /** Returns whether it can answer this query without first loading something. */
  isReadyFor(query: URLSearchParams): boolean;
}

/** What the engine's worker sends: the result of a request, or else the status of its own start. */
interface WorkerMessage {
  id?: number;
  response?: string;
  /** For a failure whose cause is known, a key of the document's words. */
  errorKey?: string;
  /** The name of an error that nothing explains. */
  errorName?: string;
  loaded?: "game" | "all";
  progress?: number;
  store?: "open" | "refused";
}
