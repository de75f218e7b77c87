import { readDefinition, signatureOf, summaryOf } from '@toolbus/discovery';
import type { SearchableTool, ToolSearch } from '@toolbus/discovery/search';
import { digest } from '@toolbus/secrets';
import { LRUCache } from 'lru-cache';
import type { Route } from '../routes.ts';
import type { View } from '../view.ts';

const INDEXED_TOOLS = 20_000;

const searchable = ({ published, source, key, definition = '{}' }: Route): SearchableTool => ({
  name: published,
  alias: `${source.name}_${key}`,
  definition,
});

/** An index holds only what its view may use, so not even the order of matches tells of a forbidden tool. */
export class ToolFinder {
  /** Views are built anew on any change, and most changes leave their tools as they were. */
  readonly #indexes = new LRUCache<string, Promise<ToolSearch>>({ maxSize: INDEXED_TOOLS });
  readonly #ofView = new WeakMap<View, Promise<ToolSearch>>();

  async search(view: View, query: string, limit: number): Promise<string> {
    let index = this.#ofView.get(view);
    if (!index) this.#ofView.set(view, (index = this.#indexOf(view.routes('tools').map(searchable))));
    const lines = (await index)(query, limit).map(({ name, definition }) =>
      summaryOf(name, readDefinition(definition)),
    );
    return lines.join('\n') || 'No tool matches. Try other words, in the language of the tools.';
  }

  #indexOf(tools: readonly SearchableTool[]): Promise<ToolSearch> {
    const key = digest(
      tools.map(({ name, alias, definition }) => `${name} ${alias} ${definition}`).join('\n'),
    );
    const index =
      this.#indexes.get(key) ??
      import('@toolbus/discovery/search').then(({ indexTools }) => indexTools(tools));
    this.#indexes.set(key, index, { size: tools.length + 1 });
    return index;
  }
}

/** Under search a client is not given every source's instructions at the start, so they come with the tool. */
export function describeTool({ published, source, definition = '{}' }: Route, isSearch: boolean): string[] {
  const signature = signatureOf(published, readDefinition(definition));
  return isSearch && source.instructions
    ? [signature, `# ${source.name}\n\n${source.instructions}`]
    : [signature];
}
