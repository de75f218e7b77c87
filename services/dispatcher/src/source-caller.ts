import { within } from '@toolbus/async';
import { awaitReplicas, type Bus, COMEBACK_MS, type HandlerContext } from '@toolbus/bus';
import {
  type Call,
  ErrorCode,
  hasCode,
  type Outcome,
  placements,
  sourceKey,
  ToolbusError,
  type Update,
} from '@toolbus/contracts';
import type { Source } from './routes.ts';

export type CallSource = (
  source: Source,
  call: Call,
  context: HandlerContext<Update>,
  /** The replica that holds the parked call which this one continues. */
  parkedOn?: string,
) => Promise<Outcome>;

/** Finds the host for a call. Each user's instance has one host, for as long as that host will run it. */
export async function createSourceCaller(bus: Bus): Promise<CallSource> {
  const store = bus.store(placements);
  const placed = await store.mirror();

  /** Moves the instance, unless another dispatcher already has. */
  async function place(
    source: Source,
    key: string,
    refused: ReadonlySet<string>,
  ): Promise<string | undefined> {
    const replica = bus.replicas(source.contract).find((candidate) => !refused.has(candidate));
    if (replica === undefined) return undefined;
    const placing = store.change(key, (current) =>
      current && !refused.has(current.replica) ? current : { replica },
    );
    const placement = await within(
      COMEBACK_MS,
      placing.catch(() => undefined),
    );
    if (placement) return placement.replica;
    throw new ToolbusError(
      ErrorCode.Unavailable,
      `Your instance of "${source.name}" cannot be given a host while NATS JetStream does not answer. Nothing ran; try again in a moment.`,
    );
  }

  const callOwnInstance: CallSource = async (source, call, { signal, update }) => {
    const key = sourceKey(source.name, call.caller.id);
    let refused: Set<string> | undefined;
    let replica = placed.values.get(key)?.replica ?? (await place(source, key, new Set()));
    for (;;) {
      try {
        // With no host known, '' waits as any request does for replicas that are only now being heard from.
        return await bus.request(source.contract, call, { signal, update, replica: replica ?? '' });
      } catch (error) {
        if (!hasCode(error, ErrorCode.Unavailable)) throw error;
        replica = await place(source, key, (refused ??= new Set()).add(replica ?? ''));
        if (replica === undefined) throw error;
      }
    }
  };

  async function continueParked(
    source: Source,
    call: Call,
    { signal, update }: HandlerContext<Update>,
    replica: string,
  ): Promise<Outcome> {
    try {
      return await bus.request(source.contract, call, { signal, update, replica });
    } catch (error) {
      if (!hasCode(error, ErrorCode.Unavailable)) throw error;
      throw new ToolbusError(
        ErrorCode.OutcomeUnknown,
        `The host of "${source.name}" stopped while this call waited for your answer. The call was not repeated; check its effects before you try again.`,
      );
    }
  }

  const callHost: CallSource = (source, call, context, parkedOn) => {
    if (parkedOn !== undefined) return continueParked(source, call, context, parkedOn);
    return source.instances === 'per-user'
      ? callOwnInstance(source, call, context)
      : bus.request(source.contract, call, context);
  };

  return async (source, call, context, parkedOn) => {
    try {
      return await callHost(source, call, context, parkedOn);
    } catch (error) {
      // The source is in the catalog, so its host is most likely restarting.
      const hasHost = (): boolean => bus.replicas(source.contract).length > 0;
      if (!hasCode(error, ErrorCode.Unavailable) || hasHost() || !(await awaitReplicas(bus, hasHost)))
        throw error;
      return callHost(source, call, context, parkedOn);
    }
  };
}
