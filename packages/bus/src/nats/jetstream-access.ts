import { jetstream, type JetStreamClient } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { pause } from '@toolbus/async';
import { ErrorCode, messageOf, ToolbusError } from '@toolbus/contracts';

/** A request to a leader that has died gets no answer, so it is better asked again than waited for. */
const ATTEMPT_MS = 2000;
/** An election takes up to 9 s. */
const PATIENCE_MS = 13_000;
const RETRY_MS = 200;

/** JetStream as all stored state uses it: replicated, and patient through an election. */
export class JetStreamAccess {
  readonly client: JetStreamClient;
  /** How many servers keep each stream. */
  readonly replicas: number;
  readonly #closed = new AbortController();

  constructor(nats: NatsConnection, replicas = nats.info?.cluster ? 3 : 1) {
    this.client = jetstream(nats, { timeout: ATTEMPT_MS, checkAPI: false });
    this.replicas = replicas;
  }

  get closed(): AbortSignal {
    return this.#closed.signal;
  }

  close(): void {
    this.#closed.abort();
  }

  /** `attempt` must be safe to repeat, since one that failed may still have taken effect. */
  async patiently<Value>(attempt: () => Promise<Value>): Promise<Value> {
    const deadline = performance.now() + PATIENCE_MS;
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (error instanceof ToolbusError) throw error;
        if (performance.now() > deadline || this.closed.aborted) throw this.#failure(error);
        await pause(RETRY_MS, this.closed);
      }
    }
  }

  /** For a stream that was made with fewer replicas. It never takes any away. */
  async replicate(stream: string): Promise<void> {
    const { streams } = await this.client.jetstreamManager(false);
    const { config } = await streams.info(stream);
    if (config.num_replicas < this.replicas) await streams.update(stream, { num_replicas: this.replicas });
  }

  #failure(error: unknown): ToolbusError {
    const remedy =
      this.replicas > 1
        ? `Check that most of the cluster is up, and that it has ${this.replicas} servers with JetStream (see --nats-replicas)`
        : 'Check that nats-server is up and has room on its disk';
    return new ToolbusError(
      ErrorCode.OutcomeUnknown,
      `NATS JetStream did not answer (${messageOf(error)}). ${remedy}.`,
    );
  }
}
