import type { Host } from './host.ts';
import { competeForLease, type Lease } from './lease.ts';
import type { SourceSpec } from './source-spec.ts';
import { Supervisor } from './supervisor.ts';

/** Brings what runs on this host in line with what should. */
export class HostedSources {
  readonly running = new Map<string, Supervisor>();
  readonly #host: Host;
  readonly #wanted = new Map<string, SourceSpec>();
  readonly #leases = new Map<string, Lease>();
  readonly #stopping = new Set<Promise<void>>();

  constructor(host: Host) {
    this.#host = host;
  }

  /** No spec removes the source. It takes no more calls once this returns. */
  set(name: string, spec: SourceSpec | undefined): void {
    if (spec) this.#wanted.set(name, spec);
    else this.#wanted.delete(name);
    this.#reconcile(name, false);
  }

  /** Resolves once the sources that are stopping now have stopped. */
  async stopped(): Promise<void> {
    await Promise.all(this.#stopping);
  }

  async close(): Promise<void> {
    const names = [...this.#wanted.keys()];
    this.#wanted.clear();
    for (const name of names) this.#reconcile(name, true);
    await this.stopped();
  }

  #reconcile(name: string, isClosing: boolean): void {
    const spec = this.#wanted.get(name);
    const isSingle = spec?.instances === 'single';
    if (isSingle && !this.#leases.has(name)) {
      this.#leases.set(
        name,
        competeForLease(this.#host.bus, name, () => this.#reconcile(name, false)),
      );
    }
    const lease = this.#leases.get(name);
    const mayRun = (): boolean => this.#leases.get(name)?.isHeld ?? true;
    if (!isSingle) this.#leases.delete(name);

    const supervisor = this.running.get(name);
    let stopped: Promise<void> | undefined;
    if (spec && mayRun()) {
      if (!supervisor) this.running.set(name, new Supervisor(spec, this.#host, mayRun));
      else supervisor.update(spec);
    } else {
      this.running.delete(name);
      const cause = isClosing
        ? 'its host is stopping'
        : spec
          ? 'it moved to another host'
          : 'it was disabled or removed';
      stopped = supervisor?.stop(cause, { drain: isClosing });
    }

    // The lease goes last, so that no other host starts the instance while this one still runs it.
    const done = Promise.resolve(stopped)
      .then(() => (isSingle ? undefined : lease?.release()))
      .finally(() => this.#stopping.delete(done));
    this.#stopping.add(done);
  }
}
