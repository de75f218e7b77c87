import { pause, unlessAborted, within } from '@toolbus/async';
import type { HandlerContext, Intake } from '@toolbus/bus';
import {
  type Call,
  ErrorCode,
  type HostReport,
  hostStatusChanged,
  limits,
  type Outcome,
  sourceCall,
  ToolbusError,
  type Update,
} from '@toolbus/contracts';
import { ListingPublisher } from '@toolbus/hosting';
import type { EraMemory } from './connections/handshake.ts';
import { isAboutConnecting, refusal, serveConnecting, withInvitation } from './credentials/connecting.ts';
import type { Host } from './host.ts';
import { Instance } from './instance.ts';
import type { SourceSpec } from './source-spec.ts';
import { UserInstances } from './user-instances.ts';

/** How long a call waits for a shared instance to start here while other hosts might have one running. */
const PATIENCE_AMONG_OTHERS_MS = 3000;
const RETIRE_POLL_MS = 100;

/** Runs one source on this host: its shared instance, its users' instances, and its subject. */
export class Supervisor {
  readonly #host: Host;
  readonly #contract: ReturnType<typeof sourceCall>;
  readonly #mayRun: () => boolean;
  readonly #publisher: ListingPublisher;
  readonly #users: UserInstances;
  readonly #intake: Intake;
  readonly #idleTimer: NodeJS.Timeout;
  /** Instances that take no new calls, until they have finished their last. */
  readonly #retiring = new Map<Instance, Promise<void>>();
  #memory: EraMemory = {};
  #shared: Instance;
  /** A new version that is starting beside the one that serves, or has failed to. */
  #candidate: Instance | undefined;
  #isStopped = false;
  /** Resolves once the catalog has what is known so far. */
  published: Promise<void> = Promise.resolve();

  constructor(spec: SourceSpec, host: Host, mayRun: () => boolean = () => true) {
    this.#host = host;
    this.#mayRun = mayRun;
    this.#contract = sourceCall(spec.name);
    this.#publisher = new ListingPublisher(host.bus, spec.name);
    this.#users = new UserInstances({
      host,
      publisher: this.#publisher,
      sharedListing: () => this.#shared.listing,
      hasCredentials: (user) => this.spec.credentials?.hasOwn(user) ?? false,
      changed: (instance) => this.#compareWithShared(instance),
    });
    // Before anything is listed, so that whatever a client can see, it can call.
    this.#intake = host.bus.serve(this.#contract, async (call, context) => {
      try {
        return await this.#call(call, context);
      } catch (error) {
        return refusal(error, call, this.spec);
      }
    });
    this.#shared = this.#createShared(spec);
    this.#startShared();
    this.#idleTimer = setInterval(() => this.#stopIdle(), Math.min(1000, spec.timeouts.idleSeconds * 500));
  }

  get spec(): SourceSpec {
    return this.#shared.spec;
  }

  get connectedInstances(): number {
    return this.#instances().filter(({ isConnected }) => isConnected).length;
  }

  /** Those that its instances run or may yet start. */
  specsInUse(): SourceSpec[] {
    return this.#instances().map(({ spec }) => spec);
  }

  /** Calls under way finish on the old version. New code under the same settings takes over only once it has started. */
  update(spec: SourceSpec): void {
    if (spec.version === (this.#candidate ?? this.#shared).spec.version) return;
    if (this.#candidate) this.#retire(this.#candidate, 'a newer version came');
    this.#candidate = undefined;
    if (spec.version === this.spec.version) return this.#announce();

    if (spec.settingsVersion === this.spec.settingsVersion && this.#shared.hasEverConnected) {
      this.#candidate = this.#createShared(spec);
      return void this.#candidate.start();
    }
    this.#replaceAll(spec);
  }

  /** What was started with the old credentials takes no more calls. No user stands for the team. */
  async credentialsChanged(user: string | undefined): Promise<void> {
    if (user === undefined) return this.#replaceAll(this.spec);
    const own = this.#users.get(user);
    for (const instance of this.#users.take((other) => other === own))
      this.#retire(instance, 'its credentials changed');
    await this.#users.publish(user);
  }

  reconnect(): void {
    this.#memory.era = undefined;
    for (const instance of this.#users.take()) this.#retire(instance, 'it was asked to reconnect');
    void this.#shared.reconnect();
  }

  /** For a registry that may have missed it. */
  republish(): void {
    const listing = withInvitation(this.#shared) ?? this.spec.listing;
    if (listing) this.published = this.#publisher.publish(undefined, listing);
    this.#users.republish();
  }

  report(user?: string): HostReport | undefined {
    const instance = user === undefined ? this.#shared : this.#users.get(user);
    const rejection = user === undefined ? this.#candidate?.lastFailure : undefined;
    return (
      instance && {
        ...instance.status,
        ...(rejection && { errorMessage: `${rejection} The version before it is still serving.` }),
        source: this.spec.name,
        replica: this.#host.bus.replica,
        host: this.#host.name,
      }
    );
  }

  /** With `drain`, calls under way get time to finish; without, they fail now with the cause. */
  async stop(cause: string, { drain }: { drain: boolean }): Promise<void> {
    const { bus } = this.#host;
    const drained = this.#intake.drain();
    this.#isStopped = true;
    clearInterval(this.#idleTimer);
    bus.publish(hostStatusChanged, { source: this.spec.name, replica: bus.replica });
    for (const instance of this.#instances()) instance.endListens();
    if (drain) await drained;
    await Promise.all(this.#instances().map((instance) => instance.stop(cause)));
    this.#publisher.close();
    await Promise.all([drained, ...this.#retiring.values()]);
  }

  #createShared(spec: SourceSpec, after?: Promise<unknown>): Instance {
    const instance: Instance = new Instance({
      spec,
      after,
      host: this.#host,
      memory: this.#memory,
      changed: () => this.#sharedChanged(instance),
      listed: () => instance === this.#shared && this.republish(),
    });
    return instance;
  }

  #instances(): Instance[] {
    return [this.#shared, this.#candidate ?? [], this.#users.all(), [...this.#retiring.keys()]].flat();
  }

  #replaceAll(spec: SourceSpec): void {
    this.#retireAll();
    // A single instance may hold a port or a lock. A call that never ends must not hold up its successor, though.
    const after =
      spec.instances === 'single' ? within(limits.drainMs, Promise.all(this.#retiring.values())) : undefined;
    this.#shared = this.#createShared(spec, after);
    this.#startShared();
  }

  #retireAll(): void {
    for (const instance of [this.#shared, ...this.#users.take()]) this.#retire(instance, 'it was changed');
    this.#memory = {};
  }

  #sharedChanged(instance: Instance): void {
    if (instance === this.#candidate && instance.isConnected) {
      this.#retireAll();
      [this.#shared, this.#candidate] = [instance, undefined];
      this.republish();
    }
    if (instance === this.#shared && !instance.listing && this.spec.credentials) this.republish();
    if (instance === this.#shared || (instance === this.#candidate && instance.status.errorMessage))
      this.#announce();
  }

  #startShared(): void {
    this.republish();
    void this.#shared.start();
  }

  #announce(): void {
    const { bus, log } = this.#host;
    const report = this.report();
    if (this.#isStopped || !report) return;
    const { source, status, errorMessage } = report;
    if (errorMessage) log.warn({ source, status }, errorMessage);
    else if (status === 'connected') log.info({ source }, `${this.spec.label} is connected.`);
    bus.publish(hostStatusChanged, { source, replica: bus.replica, report });
  }

  #call(call: Call, context: HandlerContext<Update>): Promise<Outcome> {
    const { spec } = this;
    if (!this.#mayRun())
      throw new ToolbusError(
        ErrorCode.Unavailable,
        `${spec.label} is moving to another host. Try again in a moment.`,
      );
    if (isAboutConnecting(call)) return serveConnecting(call, spec, () => this.#list(call, context));
    const patience = spec.timeouts.callSeconds * 1000;
    const { requestState } = call;
    const holder =
      requestState === undefined
        ? undefined
        : [...this.#retiring.keys()].find((old) => old.hasParked(requestState));
    if (holder) return holder.call(call, context, patience);
    if (spec.instances === 'per-user')
      return this.#users.obtain(call.caller.id, spec, this.#memory).call(call, context, patience);
    const mayGoElsewhere = !this.#shared.isConnected && this.#host.bus.replicas(this.#contract).length > 1;
    return this.#shared.call(
      call,
      context,
      mayGoElsewhere ? Math.min(patience, PATIENCE_AMONG_OTHERS_MS) : patience,
    );
  }

  /** Resolves once the catalog has what the caller's credentials show. */
  async #list({ caller }: Call, { signal }: HandlerContext<Update>): Promise<void> {
    if (!this.spec.credentials?.hasOwn(caller.id) || this.spec.instances !== 'per-user') {
      await this.#shared.list(signal);
      return unlessAborted(this.published, signal);
    }
    await this.#users.obtain(caller.id, this.spec, this.#memory).list(signal);
    await unlessAborted(this.#users.publish(caller.id), signal);
  }

  /** A user's instance that fares otherwise than the shared one is a sign that the shared status is out of date. */
  #compareWithShared(instance: Instance): void {
    const [own, shared] = [instance.status.status, this.#shared.status.status];
    if ((own === 'failed' && shared === 'connected') || (own === 'connected' && shared === 'failed'))
      void this.#shared.start();
  }

  #stopIdle(): void {
    if (this.#shared.isIdle && this.#shared.isEvictable) void this.#shared.evict();
    for (const instance of this.#users.take(({ isIdle }) => isIdle)) this.#retire(instance, 'it was idle');
  }

  #retire(instance: Instance, cause: string): void {
    const finish = async (): Promise<void> => {
      for (instance.endListens(); instance.isBusy; instance.endListens()) await pause(RETIRE_POLL_MS);
      await instance.stop(cause);
    };
    this.#retiring.set(
      instance,
      finish().finally(() => this.#retiring.delete(instance)),
    );
  }
}
