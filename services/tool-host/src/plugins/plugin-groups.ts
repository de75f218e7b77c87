import { coalesced } from '@toolbus/async';
import type { Settings } from '@toolbus/contracts';
import type { Host } from '../host.ts';
import type { SourceSpec } from '../source-spec.ts';
import { pluginSpec } from './plugin-spec.ts';

/** The whitelisted groups, as specs. No other folder is ever opened. */
export class PluginGroups {
  readonly #host: Host;
  readonly #onChange: (name: string) => void;
  #specs = new Map<string, SourceSpec>();
  #settings: Settings['toolGroups'] | undefined;

  constructor(host: Host, onChange: (name: string) => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  specOf(name: string): SourceSpec | undefined {
    return this.#specs.get(name);
  }

  configure(settings: Settings['toolGroups']): Promise<void> {
    this.#settings = settings;
    return this.#scan();
  }

  close(): void {
    this.#settings = undefined;
  }

  readonly #scan = coalesced(async () => {
    if (!this.#settings) return;
    const { directory, whitelist } = this.#settings;
    const specs = await Promise.all(whitelist.map((name) => pluginSpec(name, directory, this.#host)));
    if (!this.#settings) return;
    const names = new Set([...this.#specs.keys(), ...whitelist]);
    this.#specs = new Map(specs.map((spec) => [spec.name, spec]));
    for (const name of names) this.#onChange(name);
  });
}
