import * as z from 'zod';
import { paginate } from '../text.ts';

/** A longer line is split, so that search and paging reach all of it. */
const LINE_BYTES = 500;
const MAX_INDENT = 8;
const FLAGS = [
  'checked',
  'disabled',
  'expanded',
  'invalid',
  'pressed',
  'required',
  'selected',
  'level',
] as const;
const CELLS = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);
const INLINE = new Set(['text', 'strong', 'emphasis', 'code', 'subscript', 'superscript']);
const WRAPPERS = new Set([...INLINE, 'generic', 'rowgroup', 'paragraph', 'list']);
/** The tree does not tell a span from a div, but a span is no taller than a line. */
const LINE_PIXELS = 32;

const Box = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
type Box = z.infer<typeof Box>;

const AriaNode = z.looseObject({
  role: z.string(),
  name: z.string().optional(),
  text: z.string().optional(),
  ref: z.string().optional(),
  url: z.string().optional(),
  placeholder: z.string().optional(),
  cursor: z.string().optional(),
  box: Box.optional(),
  get children() {
    return z.array(z.union([z.string(), AriaNode])).optional();
  },
});
type AriaNode = z.infer<typeof AriaNode>;

export interface Line {
  readonly text: string;
  readonly depth: number;
  readonly isInView: boolean;
}

interface Place {
  readonly depth: number;
  /** The part of the node's own frame that is on screen. */
  readonly view: Box;
  readonly isInView: boolean;
}

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const isPlainCell = (node: AriaNode | string): node is AriaNode =>
  typeof node !== 'string' && CELLS.has(node.role) && !node.children && !node.cursor;

/** Joins the words that markup has split, so that a sentence is one line and can be searched for. */
function joinText(node: AriaNode): AriaNode {
  const children: (AriaNode | string)[] = [];
  for (const child of node.children ?? []) {
    const part = typeof child === 'string' ? child : asText(joinText(child), node);
    const last = children.at(-1);
    if (typeof part === 'string' && typeof last === 'string')
      children[children.length - 1] = `${last} ${part}`;
    else children.push(part);
  }
  const [first] = children;
  if (children.length === 1 && typeof first === 'string')
    return { ...node, text: first, children: undefined };
  return children.length > 0 ? { ...node, children } : node;
}

function asText(node: AriaNode, parent: AriaNode): AriaNode | string {
  const isSpan = node.role === 'generic' && (node.box?.height ?? 0) <= LINE_PIXELS;
  const isBare = !node.children && !node.cursor && !node.name;
  // Straight under a plain container, each piece keeps its own place on the screen.
  return isBare && parent.role !== 'generic' && (isSpan || INLINE.has(node.role))
    ? (node.text ?? node)
    : node;
}

function describe(node: AriaNode, mask: (text: string) => string): string {
  const { role, name, text, ref, url, placeholder } = node;
  const flags = FLAGS.filter((flag) => node[flag]).map((flag) =>
    node[flag] === true ? `[${flag}]` : `[${flag}=${JSON.stringify(node[flag])}]`,
  );
  const label = name ?? placeholder;
  const head = [role, label && JSON.stringify(mask(label)), ...flags, ref && `[${ref}]`]
    .filter(Boolean)
    .join(' ');
  const target = url && !url.startsWith('data:') ? ` → ${mask(url)}` : '';
  return head + (text === undefined ? '' : `: ${mask(text)}`) + target;
}

/** One line for each thing that can be read or used, from Playwright's accessibility tree. */
export function toLines(tree: unknown, viewport: Box, mask: (text: string) => string): Line[] {
  const lines: Line[] = [];
  function add(text: string, { depth, isInView }: Place): void {
    for (const piece of paginate(text, LINE_BYTES)) lines.push({ text: piece, depth, isInView });
  }

  function visit(node: AriaNode | string, parent: Place): void {
    if (typeof node === 'string') return add(mask(node), parent);
    const { box, children = [] } = node;
    // An option has no box, and is in view when its list is.
    const place =
      box && box.width * box.height > 0 ? { ...parent, isInView: overlap(box, parent.view) } : parent;
    const isWrapper = WRAPPERS.has(node.role) || (node.role === 'listitem' && node.text === undefined);
    if (isWrapper && !node.cursor && !node.name) {
      add(mask(node.text ?? ''), place);
      return children.forEach((child) => visit(child, place));
    }
    if (node.role === 'row' && children.length > 0 && children.every(isPlainCell)) {
      const cells = children.map((cell) => mask(cell.name ?? cell.text ?? ''));
      return add(`${describe({ ...node, name: undefined }, mask)}: ${cells.join(' | ')}`, place);
    }
    add(describe(node, mask), place);
    const { view } = place;
    const inner = node.role === 'iframe' && box ? { ...view, x: view.x - box.x, y: view.y - box.y } : view;
    for (const child of children) visit(child, { ...place, depth: place.depth + 1, view: inner });
  }

  for (const node of z.array(AriaNode).parse(tree))
    visit(joinText(node), { depth: 0, view: viewport, isInView: true });
  return lines;
}

export const render = (lines: readonly Line[]): string =>
  lines.map(({ text, depth }) => ' '.repeat(Math.min(depth, MAX_INDENT)) + text).join('\n');

/** The lines that `others` lacks, counting repeats. */
export function without(lines: readonly Line[], others: readonly Line[]): Line[] {
  const counts = new Map<string, number>();
  for (const { text } of others) counts.set(text, (counts.get(text) ?? 0) + 1);
  return lines.filter(({ text }) => {
    const count = counts.get(text) ?? 0;
    counts.set(text, count - 1);
    return count <= 0;
  });
}
