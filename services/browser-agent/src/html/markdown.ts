import TurndownService from 'turndown';
import { gridOf } from '../in-page/tables.ts';
import { select } from './select.ts';

const UNREAD = 'script, style, noscript, template, svg, [hidden], img[src^="data:"], a.headerlink';
const AROUND_CONTENT = 'nav, [role=navigation], [role=banner], [role=contentinfo], body > footer';

const converter = new TurndownService({
  headingStyle: 'atx',
  bulletListMarker: '-',
  codeBlockStyle: 'fenced',
});

function codeOf(node: Node): string {
  if (node.nodeName === 'BR') return '\n';
  return node.hasChildNodes()
    ? Array.from(node.childNodes, codeOf).join('')
    : node.nodeName === '#text'
      ? (node.nodeValue ?? '')
      : '';
}

// Turndown's own rule takes only <pre><code>, which many sites do not write.
converter.addRule('code block', {
  filter: 'pre',
  replacement(_, pre) {
    const code = codeOf(pre).replace(/\n$/, '');
    const classes = [pre, pre.firstElementChild, pre.parentElement?.parentElement].map((each) =>
      each?.getAttribute('class'),
    );
    const language = /\b(?:language|lang|highlight)-([\w+#]+)/.exec(classes.join(' '))?.[1] ?? '';
    const fence = '`'.repeat(
      (code.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), 3),
    );
    return `\n\n${fence}${language}\n${code}\n${fence}\n\n`;
  },
});

/** Turndown converts a table's cells before the table. */
const cellTexts = new WeakMap<Element, string>();

converter.addRule('cell', {
  filter: ['td', 'th'],
  replacement(content, cell) {
    cellTexts.set(
      cell,
      content
        .trim()
        .replaceAll(/\n+/g, '<br>')
        .replaceAll('|', String.raw`\|`),
    );
    return `\n\n${content}\n\n`;
  },
});

converter.addRule('table', {
  // One that holds tables or code is there for layout, and is read as blocks.
  filter: (node) => node.nodeName === 'TABLE' && select(node, 'table, pre').length === 0,
  replacement(_, table) {
    const { header, rows } = gridOf(table, (cell) => cellTexts.get(cell) ?? '');
    const top = header.length > 0 ? header : (rows[0] ?? []).map(() => '');
    const lines = [top, top.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
    return `\n\n${select(table, 'caption')[0]?.textContent ?? ''}\n\n${lines.join('\n')}\n\n`;
  },
});

/** The main content where the page marks it, and otherwise all but its navigation. Edits the document. */
export function toMarkdown(document: Document): string {
  for (const element of select(document.body, UNREAD)) element.remove();
  const [main] = select(document, 'main, [role=main]').filter(({ textContent }) => textContent?.trim());
  if (!main) for (const element of select(document, AROUND_CONTENT)) element.remove();
  return converter.turndown(main?.outerHTML ?? document.body.innerHTML);
}
