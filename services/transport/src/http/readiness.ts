import { awaitReplicas, type Bus } from '@toolbus/bus';
import { clientCall, CURRENT, ErrorCode, getStatus, settings, ToolbusError } from '@toolbus/contracts';

export interface Readiness {
  whyNotReady(): string | undefined;
  /** Gives the other services a moment, and fails if they do not come. */
  awaitServices(): Promise<void>;
  /** A registry stores the admin's key as it starts. Until one has been seen, an unknown key may be a new one. */
  hasSeenRegistry(): boolean;
  awaitRegistry(): Promise<void>;
  close(): void;
}

const NO_REGISTRY = 'waiting for a config-registry';

export async function watchReadiness(bus: Bus): Promise<Readiness> {
  const config = await bus.store(settings).mirror();
  let hasDispatcher = false;
  let hasSeenRegistry = false;

  function countReplicas(): void {
    hasDispatcher = bus.replicas(clientCall).length > 0;
    hasSeenRegistry ||= bus.replicas(getStatus).length > 0;
  }

  function whyNotReady(): string | undefined {
    if (!bus.connected) return 'not connected to NATS';
    if (!config.values.has(CURRENT)) return NO_REGISTRY;
    return hasDispatcher ? undefined : 'waiting for a dispatcher';
  }

  async function outlast(cause: () => string | undefined): Promise<void> {
    if (await awaitReplicas(bus, () => cause() === undefined)) return;
    throw new ToolbusError(
      ErrorCode.Unavailable,
      `Toolbus is not ready: it is ${cause()}. Nothing ran; try again in a moment.`,
    );
  }

  countReplicas();
  return {
    whyNotReady,
    awaitServices: () => outlast(whyNotReady),
    hasSeenRegistry: () => hasSeenRegistry,
    awaitRegistry: () => outlast(() => (hasSeenRegistry ? undefined : NO_REGISTRY)),
    close: bus.onReplicasChange(countReplicas),
  };
}
