import type { Bus, Logger, Service } from '@toolbus/bus';
import {
  type Call,
  collectMetrics,
  ErrorCode,
  getCallHistory,
  hasCode,
  type MetricFamily,
  type Outcome,
  ToolbusError,
} from '@toolbus/contracts';
import { JsonObject, readError } from '@toolbus/protocol';
import { CallHistory } from './call-history.ts';
import { callFamilies, type CallResult, SourceMetrics } from './call-metrics.ts';
import { type CallWatcher, watchCalls } from './watched-bus.ts';
import { processFamilies } from './process-metrics.ts';
import type { Hop, Tracing } from './tracing.ts';

/** The gateway's own failures, which are worth a line in every service's log without being asked for. */
const WORTH_A_WARNING = new Set<number | undefined>([
  ErrorCode.OutcomeUnknown,
  ErrorCode.TimedOut,
  ErrorCode.InternalError,
]);

function errorCodeOf(outcome: Outcome | undefined, error: unknown): number | undefined {
  if (outcome) return outcome.type === 'error' ? readError(outcome.body).code : undefined;
  return error instanceof ToolbusError ? error.code : ErrorCode.InternalError;
}

function resultOf(outcome: Outcome | undefined, error: unknown): CallResult {
  if (outcome) return outcome.type === 'error' || outcome.isError ? 'error' : 'ok';
  return hasCode(error, ErrorCode.Cancelled) ? 'cancelled' : 'failed';
}

/** Request ids, logs, metrics and traces for one process. It watches the bus, so no service has to know of it. */
export class Telemetry {
  readonly #bus: Bus;
  readonly #tracing: Tracing | undefined;
  readonly #sources = new Map<string, SourceMetrics>();
  readonly #history = new CallHistory();
  #requests = 0;

  static async start(
    bus: Bus,
    otlpEndpoint: string | undefined,
    services: readonly Service[],
  ): Promise<Telemetry> {
    const tracing = otlpEndpoint
      ? (await import('./tracing.ts')).startTracing(otlpEndpoint, bus.replica)
      : undefined;
    const telemetry = new Telemetry(bus, tracing);
    bus.serve(collectMetrics, (): MetricFamily[] => [
      ...callFamilies(telemetry.#sources),
      ...services.flatMap((service) => service.metrics?.() ?? []),
      ...processFamilies(),
    ]);
    bus.serve(getCallHistory, () => telemetry.#history.minutes());
    return telemetry;
  }

  private constructor(bus: Bus, tracing: Tracing | undefined) {
    this.#bus = bus;
    this.#tracing = tracing;
  }

  /** The bus as one service should use it. */
  busFor(service: string, log: Logger): Bus {
    const logsEveryCall = log.isLevelEnabled('debug');
    const watchHop: CallWatcher = (call, source) => {
      call.trace ??= { requestId: `${this.#bus.replica}-${++this.#requests}` };
      const { requestId } = call.trace;
      const hop = this.#tracing && this.#startHop(this.#tracing, service, call, requestId, source);
      return (outcome, error) => {
        const code = errorCodeOf(outcome, error);
        hop?.end(code);
        const level = WORTH_A_WARNING.has(code) ? 'warn' : logsEveryCall ? 'debug' : undefined;
        if (level)
          log[level](
            { requestId, method: call.method.slice(0, 200), user: call.caller.name, source, code },
            code ? 'call failed' : 'call ended',
          );
      };
    };
    return watchCalls(this.#bus, {
      served: watchHop,
      sent: (call, source) => (source === undefined ? watchHop(call, source) : this.#count(call, source)),
    });
  }

  async close(): Promise<void> {
    await this.#tracing?.close();
  }

  #startHop(
    tracing: Tracing,
    service: string,
    call: Call,
    requestId: string,
    source: string | undefined,
  ): Hop {
    const meta = JsonObject.parse(call.meta ?? '{}');
    const hop = tracing.startHop(service, call, call.trace?.parent ?? meta.string('traceparent'), source);
    call.trace = { requestId, parent: hop.traceparent };
    // So that a server's own spans hang from ours.
    if (source !== undefined) call.meta = meta.setValue('traceparent', hop.traceparent).toString();
    return hop;
  }

  #count({ method }: Call, source: string): ReturnType<CallWatcher> {
    if (method === 'subscriptions/listen') return () => {};
    const metrics = this.#sources.get(source) ?? new SourceMetrics();
    if (metrics.inFlight++ === 0) this.#sources.set(source, metrics);
    const startedAt = performance.now();
    return (outcome, error) => {
      const result = resultOf(outcome, error);
      const seconds = (performance.now() - startedAt) / 1000;
      metrics.ended(result, seconds);
      this.#history.add(result === 'error' || result === 'failed', seconds);
    };
  }
}
