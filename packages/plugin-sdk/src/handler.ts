type LogMethod = (data: unknown) => void;

export interface Answer {
  readonly action: 'accept' | 'decline' | 'cancel';
  readonly content?: Record<string, unknown>;
}

export interface HandlerContext {
  /** Aborts when the call is cancelled or out of time. */
  readonly signal: AbortSignal;
  /** Goes to the client, if it asked for logs at that level. Calling `log` itself is `log.info`. */
  readonly log: LogMethod & Readonly<Record<'debug' | 'info' | 'warn' | 'error', LogMethod>>;
  /** Also extends the call's deadline, if the client asked for progress. */
  readonly progress: (progress: number, total?: number, message?: string) => void;
  /** The name of the user who is calling. */
  readonly caller: string;
  /** From the group's entry in the whitelist. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly secrets: Readonly<Record<string, string>>;
  /** What its permissions let it read and write, as absolute paths, `except` for the gateway's own files. */
  readonly folders: Readonly<Record<'read' | 'write' | 'except', readonly string[]>>;
  /** Asks the user to fill in a form, given as a JSON Schema of flat fields; with none, to confirm. */
  readonly ask: (message: string, schema?: Record<string, unknown>) => Promise<Answer>;
}

/** Returns a string, a JSON value or a whole MCP result. */
export type Handler<Args = Record<string, unknown>> = (args: Args, context: HandlerContext) => unknown;
