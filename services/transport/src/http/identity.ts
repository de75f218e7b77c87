import { type Caller, ToolbusError } from '@toolbus/contracts';

export interface Identity {
  readonly caller: Caller;
  /** Its streams end then. */
  readonly expiresAt?: number;
  /** Whether the key or token has stopped standing for this caller. */
  readonly isRevoked?: () => boolean;
}

/** The key or token is genuine, so the audit log can say whose it is. */
export class CredentialRefused extends ToolbusError {
  readonly caller: Caller;

  constructor(code: number, message: string, caller: Caller) {
    super(code, message);
    this.caller = caller;
  }
}
