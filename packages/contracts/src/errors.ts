export const ErrorCode = {
  ParseError: -32700,
  InvalidRequest: -32600,
  MethodNotFound: -32601,
  InvalidParams: -32602,
  InternalError: -32603,
  LegacyResourceNotFound: -32002,
  HeaderMismatch: -32020,
  MissingClientCapability: -32021,
  UnsupportedVersion: -32022,
  LegacyUrlElicitationRequired: -32042,

  // Our own codes stay outside the range that JSON-RPC reserves.
  /** Nothing ran, so it is safe to try again. */
  Unavailable: 1001,
  /** The call may have run, in whole or in part. */
  OutcomeUnknown: 1002,
  TimedOut: 1003,
  Cancelled: 1004,
  TooLarge: 1005,
  Unauthorized: 1006,
  Forbidden: 1007,
  NotFound: 1008,
  Conflict: 1009,
  /** A setting, a flag, or the body of an admin request is wrong. */
  Invalid: 1010,
  MethodNotAllowed: 1011,
  UnsupportedMedia: 1012,
  /** The user is over a limit. `data.retryAfterMs` says when to try again. */
  RateLimited: 1029,
} as const;

/** A failure that we expect. Its message is for users: it names the thing, the cause and the next step. */
export class ToolbusError extends Error {
  override readonly name = 'ToolbusError';
  readonly code: number;
  readonly data: unknown;

  constructor(code: number, message: string, data?: unknown) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

/** Matches our own codes and the system's, such as `ENOENT`. */
export const hasCode = (error: unknown, code: number | string): boolean =>
  error instanceof Error && 'code' in error && error.code === code;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** What a caller may be told. An unexpected error can quote a payload or a secret, so it stays in the log. */
export function toPublicError(
  error: unknown,
  log: { error(details: object, message: string): void },
): ToolbusError {
  if (error instanceof ToolbusError) return error;
  log.error({ err: error }, 'unexpected error');
  return new ToolbusError(
    ErrorCode.InternalError,
    'Toolbus met an unexpected error. Its log has the details.',
  );
}

export const cancelled = (): ToolbusError => new ToolbusError(ErrorCode.Cancelled, 'The call was cancelled.');
