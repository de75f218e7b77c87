import type { JsonText, Payload } from '@toolbus/contracts';
import type { InvalidMessage } from '@toolbus/protocol';

export type LinkFault =
  /** The server asks for credentials. */
  | 'unauthorized'
  /** The login is good, but does not cover this request. */
  | 'needs-scope'
  /** The server has forgotten our session, and so did not run the request. */
  | 'session-lost'
  /** The URL does not take this kind of HTTP. */
  | 'wrong-transport'
  /** No connection could be made, so the request never left. */
  | 'unreachable'
  /** The request never left, for another reason. */
  | 'not-sent'
  /** The process ended by itself. */
  | 'exited';

/** Its message is a cause, to follow a source's name: "it exited with code 1". */
export class LinkError extends Error {
  readonly fault: LinkFault | undefined;

  constructor(cause: string, fault?: LinkFault) {
    super(cause);
    this.fault = fault;
  }
}

export interface LinkEvents {
  /** `request` is the one that the message came in answer to, where the transport can tell. */
  message(text: Payload, request?: number): void;
  oversized(message: InvalidMessage): void;
  /** This request will get no response. */
  failed(request: number, error: LinkError): void;
  closed(error: LinkError): void;
  stderr(line: string): void;
}

/** Carries JSON-RPC text to one server, and knows nothing of what it means. */
export interface Link {
  /** Whether a server's question or log line shows which request it belongs to. */
  readonly correlates: boolean;
  /** `headers` are given for modern requests, and made only by a link that sends them. */
  request(text: Payload, id: number, headers?: () => Record<string, string>): void;
  /** For notifications and responses. Resolves once a later request cannot overtake it. */
  notify(text: JsonText): Promise<void>;
  /** Stops waiting for a response. Returns whether that alone cancels a modern request. */
  abandon?(id: number): boolean;
  answered?(id: number): void;
  /** The legacy handshake has settled on this revision. */
  useRevision?(revision: string): void;
  /** Opens the way for a legacy server's messages that belong to no request. */
  listen?(): Promise<void>;
  close(): Promise<void>;
}
