import { clipped } from '@toolbus/audit';
import type { Mirror } from '@toolbus/bus';
import {
  Acceptance,
  type AuditEntry,
  type CatalogEntry,
  type CatalogItem,
  ErrorCode,
  type KnownTool,
  knownTools,
  type PendingTool,
  recordedTools,
  ToolbusError,
  validate,
} from '@toolbus/contracts';
import type { ConfiguredSource } from './configured-sources.ts';
import { abridged, differences, hashOf } from './definitions.ts';
import type { Registry } from './registry.ts';

const MAX_VERSIONS = 100;
const MAX_RECORDED = 5000;

type HashedTool = CatalogItem & { readonly hash: string };

const byKey = <Tool extends { key: string }>(tools: readonly Tool[] = []): Map<string, Tool> =>
  new Map(tools.map((tool) => [tool.key, tool]));

const toKnown = ({ key, hash, definition }: HashedTool): KnownTool => ({ key, hashes: [hash], definition });

/** Notices when a tool's definition changes, and for a pinned source, holds the change back. */
export class Pins {
  readonly #registry: Registry;
  readonly #known: Mirror<KnownTool[]>;
  readonly #entries: Mirror<CatalogEntry>;

  constructor(registry: Registry, known: Mirror<KnownTool[]>, entries: Mirror<CatalogEntry>) {
    this.#registry = registry;
    this.#known = known;
    this.#entries = entries;
  }

  /** Gives each tool its hash, and marks those to withhold. `earlier` is what the same instance listed before. */
  async review(
    source: ConfiguredSource,
    user: string | undefined,
    listed: readonly CatalogItem[],
    earlier: readonly CatalogItem[] | undefined,
  ): Promise<CatalogItem[]> {
    const seen = byKey(earlier);
    const tools = listed.map((tool) => {
      const last = seen.get(tool.key);
      return {
        ...tool,
        hash: (last?.definition === tool.definition && last.hash) || hashOf(tool.definition),
      };
    });
    // What a user's own instance lists stays with that user, unless an admin has to accept it.
    if (user !== undefined && !source.pinned) return tools;

    let before = this.#known.values.get(source.name);
    if (user === undefined) {
      // Whoever adds a source accepts what it lists first.
      await this.#registry.bus.store(knownTools).change(source.name, (current) => {
        before = current ?? tools.map(toKnown);
        return source.pinned ? before : tools.map(toKnown);
      });
    }
    const [known, now] = [byKey(before), byKey(tools)];
    const isKnown = ({ key, hash }: HashedTool): boolean => known.get(key)?.hashes.includes(hash) ?? false;

    const fresh = tools.filter((tool) => !isKnown(tool) && seen.get(tool.key)?.hash !== tool.hash);
    const gone = [...seen.values()].filter(({ key, hash }) => now.get(key)?.hash !== hash);
    const changed = source.pinned ? await this.#claim(source.name, fresh, gone) : fresh;
    const removed = [...(source.pinned ? seen : known).keys()].filter((key) => !now.has(key));
    const events = [...changed.map(({ key }) => key), ...(user === undefined ? removed : [])].map(
      (key): AuditEntry => ({
        at: Date.now(),
        type: 'definition',
        method: now.has(key) ? (known.has(key) ? 'changed' : 'added') : 'removed',
        source: source.name,
        target: clipped(key),
        outcome: source.pinned && now.has(key) ? 'withheld' : 'ok',
        differences: abridged(differences(known.get(key)?.definition, now.get(key)?.definition)),
      }),
    );
    if (events.length > 0) await this.#registry.audit.recordChanges(events);
    return tools.map((tool) => (source.pinned && !isKnown(tool) ? { ...tool, withheld: true } : tool));
  }

  pending(only?: string): PendingTool[] {
    return this.#withheld(only).map(({ source, tool: { key, hash, definition } }) => {
      const known = this.#known.values.get(source)?.find((tool) => tool.key === key);
      const change = known ? 'changed' : 'added';
      return { source, tool: key, change, hash, differences: differences(known?.definition, definition) };
    });
  }

  async accept(source: string, input: unknown): Promise<PendingTool[]> {
    const { hashes } = validate(Acceptance, input, 'Invalid acceptance');
    const accepted = this.pending(source).filter(({ hash }) => hashes.includes(hash));
    const stale = hashes.find((hash) => !accepted.some((tool) => tool.hash === hash));
    if (stale !== undefined) {
      throw new ToolbusError(
        ErrorCode.Conflict,
        `No tool of "${source}" is waiting with the hash "${clipped(stale, 80)}", so nothing was accepted. It may have changed again: review it with "toolbus pins list".`,
      );
    }
    const tools = this.#withheld(source).filter(({ tool }) => hashes.includes(tool.hash));
    await this.#registry.bus.store(knownTools).change(source, (current) => {
      const known = byKey(current);
      for (const { tool } of tools) {
        const versions = [tool.hash, ...(known.get(tool.key)?.hashes ?? [])];
        known.set(tool.key, { ...toKnown(tool), hashes: versions.slice(0, MAX_VERSIONS) });
      }
      return [...known.values()];
    });
    return accepted;
  }

  /** A source that is added again under its old name starts afresh. */
  async forget(source: string): Promise<void> {
    if (!this.#known.values.has(source)) return;
    const { bus } = this.#registry;
    await Promise.all([bus.store(knownTools).delete(source), bus.store(recordedTools).delete(source)]);
  }

  /** Every instance lists a change, and only the first records it. A version that went is news if it returns. */
  async #claim(source: string, fresh: HashedTool[], gone: readonly CatalogItem[]): Promise<HashedTool[]> {
    if (fresh.length + gone.length === 0) return [];
    let claimed = fresh;
    await this.#registry.bus.store(recordedTools).change(source, (current) => {
      const recorded = new Set(current);
      for (const { hash = '' } of gone) recorded.delete(hash);
      claimed = fresh.filter(({ hash }) => !recorded.has(hash));
      return [...recorded, ...claimed.map(({ hash }) => hash)].slice(-MAX_RECORDED);
    });
    return claimed;
  }

  /** Each version once, however many users' instances list it. */
  #withheld(only?: string): { source: string; tool: HashedTool }[] {
    const versions = new Map<string, { source: string; tool: HashedTool }>();
    for (const { source, tools } of this.#entries.values.values()) {
      for (const { hash, ...tool } of (only ?? source) === source ? tools : [])
        if (tool.withheld && hash) versions.set(`${source}/${hash}`, { source, tool: { ...tool, hash } });
    }
    return [...versions.values()].toSorted((a, b) => a.source.localeCompare(b.source));
  }
}
