/** A busy process has a turn with one message now and then, but not this many in a row. */
const QUIET_TURNS = 8;

/**
 * Says when to write what has been gathered: at the end of this turn of the event loop, as the system call is most of
 * a message's cost. While messages come one to a turn there is nothing to wait for, so each goes at once.
 */
export class Gatherer {
  readonly #flush: () => void;
  #inThisTurn = 0;
  #quietTurns = QUIET_TURNS;

  constructor(flush: () => void) {
    this.#flush = flush;
  }

  added(): void {
    if (++this.#inThisTurn > 1) return;
    if (this.#quietTurns >= QUIET_TURNS) this.#flush();
    setImmediate(this.#endTurn);
  }

  readonly #endTurn = (): void => {
    this.#quietTurns = this.#inThisTurn === 1 ? this.#quietTurns + 1 : 0;
    this.#inThisTurn = 0;
    this.#flush();
  };
}
