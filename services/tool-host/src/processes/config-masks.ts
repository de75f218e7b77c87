import { coalesced, pause } from '@toolbus/async';
import type { Logger } from '@toolbus/bus';
import { messageOf } from '@toolbus/contracts';
import { type Confinement, maskAgain, masksFor } from '@toolbus/sandbox';
import type { Child } from './children.ts';
import { watchReplacements } from './replacements.ts';

/** The file can be replaced once more, or the sandbox be only half made, in the middle of an attempt. */
const ATTEMPTS = 4;
const RETRY_MS = 50;

interface Enclosed {
  readonly confinement: Confinement;
  readonly canRemount: boolean;
}

/** Keeps the config file hidden in running sandboxes: saving it by rename takes away the mount that covered it. */
export class ConfigMasks {
  readonly #hidden: () => readonly string[];
  readonly #log: Logger;
  readonly #enclosed = new Map<Child, Enclosed>();
  #stopWatching: (() => void) | undefined;

  constructor(hidden: () => readonly string[], log: Logger) {
    this.#hidden = hidden;
    this.#log = log;
  }

  add(child: Child, enclosed: Enclosed): void {
    this.#enclosed.set(child, enclosed);
    void child.ended.then(() => this.#enclosed.delete(child));
  }

  /** With no file, it stops watching. */
  watch(configFile: string | undefined): void {
    this.#stopWatching?.();
    if (configFile === undefined) return;
    void this.#hideAgain();
    this.#stopWatching = watchReplacements(configFile, () => void this.#hideAgain());
  }

  /** Requests wait meanwhile, so that none can ask for the file while it shows. */
  async #hideAgain(): Promise<void> {
    const inputs = [...this.#enclosed.keys()].map(({ input }) => input);
    for (const input of inputs) input.cork();
    await this.#maskAll();
    for (const input of inputs) input.uncork();
  }

  readonly #maskAll = coalesced(async () => {
    await Promise.all([...this.#enclosed].map(([child, enclosed]) => this.#maskOrRestart(child, enclosed)));
  });

  async #maskOrRestart(child: Child, { confinement, canRemount }: Enclosed): Promise<void> {
    for (let attempt = 1; this.#enclosed.has(child); attempt++) {
      try {
        const init = await child.sandboxInit;
        const { files } = masksFor({ ...confinement, hidden: this.#hidden() });
        if (files.length === 0 || init === undefined) return;
        if (!canRemount) throw new Error('this machine does not allow adding a mount to a sandbox');
        return await maskAgain(child.pid, init, files);
      } catch (error) {
        if (canRemount && attempt < ATTEMPTS) {
          await pause(RETRY_MS * attempt);
          continue;
        }
        this.#log.warn(
          { cause: messageOf(error) },
          'restarting a process, to hide the new config file from it',
        );
        return child.stop();
      }
    }
  }
}
