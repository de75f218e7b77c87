export interface Grid {
  /** Empty when the table has none. Several header rows are joined, column by column. */
  readonly header: string[];
  readonly rows: string[][];
}

/** A table as a rectangle, with a merged cell repeated in each place that it covers. Also runs on parsed HTML. */
export function gridOf(table: Element, read: (cell: Element) => string): Grid {
  const MAX_CELLS = 5_000_000;
  const childrenOf = (parent: Element, names: RegExp): Element[] =>
    Array.from(parent.children).filter(({ localName }) => names.test(localName));
  const spanOf = (cell: Element, name: string): number => Number.parseInt(cell.getAttribute(name) ?? '');

  const [head, body]: [string[][], string[][]] = [[], []];
  let cells = 0;
  let hasHead = false;
  for (const section of [table, ...childrenOf(table, /^t(head|body|foot)$/)]) {
    const rows = childrenOf(section, /^tr$/);
    const grid = rows.map((): string[] => []);
    for (const [y, row] of rows.entries()) {
      const [line = [], own] = [grid[y], childrenOf(row, /^t[dh]$/)];
      const isAlone = own.length === 1 && line.length === 0;
      let x = 0;
      for (const cell of own) {
        while (line[x] !== undefined) x++;
        const [text, width] = [read(cell), Math.min(Math.max(spanOf(cell, 'colspan') || 1, 1), 1000)];
        // A rowspan of 0 reaches to the end of the section, and none reaches past it.
        const height =
          spanOf(cell, 'rowspan') === 0 ? rows.length : Math.max(spanOf(cell, 'rowspan') || 1, 1);
        for (const covered of grid.slice(y, y + height)) {
          for (let column = x; column < x + width; column++) covered[column] = text;
          if ((cells += width) > MAX_CELLS) throw new Error(`The table has over ${MAX_CELLS} cells.`);
        }
      }
      if (line.length === 0) continue;
      // Once the columns have names, a row with one heading names a section, as does any below a thead.
      const isSection = (isAlone || hasHead) && new Set(head.at(-1)).size > 1;
      hasHead ||= section.localName === 'thead';
      const isHeading =
        body.length === 0 && !isSection && own.length > 0 && own.every(({ localName }) => localName === 'th');
      (section.localName === 'thead' || isHeading ? head : body).push(line);
    }
  }

  const length = [...head, ...body].reduce((widest, line) => Math.max(widest, line.length), 0);
  const title = (x: number): string => [...new Set(head.map((line) => line[x]).filter(Boolean))].join(' / ');
  return {
    header: head.length === 0 ? [] : Array.from({ length }, (_, x) => title(x)),
    rows: body.map((line) => Array.from({ length }, (_, x) => line[x] ?? '')),
  };
}
