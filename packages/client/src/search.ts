import type { Tool } from './messages.ts';

const fold = (text: string): string => text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();

/** Finds the tools that have every word of a query. Those with more of the words in their name come first. */
export function createToolSearch(tools: readonly Tool[]): (query: string) => readonly Tool[] {
  let index: { tool: Tool; name: string; all: string }[] | undefined;
  return (query) => {
    const words = fold(query).split(/\s+/).filter(Boolean);
    if (words.length === 0) return tools;
    index ??= tools.map((tool) => ({
      tool,
      name: fold(tool.name),
      all: fold([tool.name, tool.title, tool.description].join(' ')),
    }));
    const rank = (name: string): number =>
      words.filter((word) => name.includes(word)).length + (name === words.join('_') ? 1 : 0);
    return index
      .filter(({ all }) => words.every((word) => all.includes(word)))
      .map(({ tool, name }) => ({ tool, rank: rank(name) }))
      .toSorted((a, b) => b.rank - a.rank)
      .map(({ tool }) => tool);
  };
}

/** The start of a description, for a list. */
export const summaryOf = ({ description, title }: Tool): string =>
  (description ?? title ?? '').trimStart().slice(0, 200).split('\n', 1).join('');
