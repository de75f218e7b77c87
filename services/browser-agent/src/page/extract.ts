import type { Frame, Locator } from 'playwright-core';
import * as z from 'zod';
import { gridOf } from '../in-page/tables.ts';
import { textOf } from '../in-page/values.ts';
import type { Turn } from '../sessions/session.ts';
import { clip } from '../text.ts';
import { findElement, findMatches } from './elements.ts';
import { askFrames } from './frames.ts';
import { runScript } from './script.ts';
import { OwnError } from '../sessions/secrets.ts';

export interface Wanted {
  readonly script?: string;
  readonly selectors?: readonly string[];
  readonly table?: string;
  readonly frame?: string;
}

const Grid = z.object({ header: z.array(z.string()), rows: z.array(z.array(z.string())) });

/** Playwright sends a function as its text, which is how ours can use one another in the page. */
const inPage = (source: string): (() => unknown) => Object.assign(() => {}, { toString: () => source });

const READ_TEXTS = inPage(`(elements) => JSON.stringify(elements.map(${textOf.toString()}))`);
const READ_TABLE = `(element) => {
  const table = element.closest('table') ?? element.querySelector('table');
  return JSON.stringify(table && (${gridOf.toString()})(table, ${textOf.toString()}));
}`;

/** Each column needs a name of its own, or one would overwrite another. */
function columnNames(header: readonly string[]): string[] {
  const names = new Set<string>();
  for (const [index, title] of header.entries()) {
    let name = title || `column ${index + 1}`;
    while (names.has(name)) name += ` (${index + 1})`;
    names.add(name);
  }
  return [...names];
}

async function readTable(turn: Turn, selector: string): Promise<unknown[]> {
  // A sole match in the document itself needs none of Playwright's script, which is slow to load.
  const direct: unknown = await turn.tab.page
    .evaluate(
      `((found) => found.length === 1 && found[0].checkVisibility() && (${READ_TABLE})(found[0]))(document.querySelectorAll(${JSON.stringify(selector)}))`,
    )
    .catch(() => false);
  const text = direct || (await (await findElement(turn, selector)).evaluate(inPage(READ_TABLE)));
  const grid = Grid.nullable().parse(JSON.parse(String(text)));
  if (!grid) throw new OwnError(`"${clip(selector, 200)}" is not a table, and holds none.`);
  const names = columnNames(grid.header);
  return names.length === 0
    ? grid.rows
    : grid.rows.map((row) => Object.fromEntries(names.map((name, x) => [name, row[x]])));
}

async function readTexts({ tab, session }: Turn, selector: string): Promise<string[]> {
  const read = async (all: Locator): Promise<string[]> =>
    z.array(z.string()).parse(JSON.parse(String(await all.evaluateAll(READ_TEXTS))));
  const texts = (await askFrames(tab.page, (frame) => read(frame.locator(selector)))).flatMap(
    (some) => some ?? [],
  );
  if (texts.length > 0) return texts;
  const byRef = await findMatches(tab.page, selector, false);
  if (!byRef) session.note(`Nothing matched "${selector}".`);
  return byRef ? read(byRef.all) : [];
}

async function frameFor(turn: Turn, selector: string | undefined): Promise<Frame> {
  if (selector === undefined) return turn.tab.page.mainFrame();
  const element = await (await findElement(turn, selector, true)).elementHandle();
  const frame = await element?.contentFrame();
  if (!frame) throw new OwnError(`"${clip(selector, 200)}" is not a frame.`);
  return frame;
}

/** What is wanted of the page as it is now, as JSON. */
export async function extractOnce(
  turn: Turn,
  { script = '', selectors, table, frame }: Wanted,
): Promise<string> {
  if (table !== undefined) return JSON.stringify(await readTable(turn, table));
  if (selectors !== undefined) {
    const entries = selectors.map(async (selector) => [selector, await readTexts(turn, selector)]);
    return JSON.stringify(Object.fromEntries(await Promise.all(entries)));
  }
  const result = await runScript(await frameFor(turn, frame), script);
  if (result === undefined) turn.session.note('The script returned nothing. Does it lack a "return"?');
  return result?.trim() ?? 'null';
}

/** Lists are joined end to end, also under each selector. Other results become a list, one for each page. */
export function joinPages(pages: readonly string[], { selectors }: Wanted): string {
  if (selectors !== undefined) {
    const parsed = pages.map((page) => z.record(z.string(), z.array(z.string())).parse(JSON.parse(page)));
    return JSON.stringify(
      Object.fromEntries(selectors.map((key) => [key, parsed.flatMap((page) => page[key] ?? [])])),
    );
  }
  const areLists = pages.every((page) => page.startsWith('['));
  const parts = areLists ? pages.map((page) => page.slice(1, -1).trim()).filter(Boolean) : pages;
  return `[${parts.join(',')}]`;
}
