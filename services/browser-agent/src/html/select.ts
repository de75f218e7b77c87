import { messageOf } from '@toolbus/contracts';
import { type Options, selectAll } from 'css-select';

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
const UNREAD = /^(script|style|noscript|template)$/;
const BLOCK = /^(br|p|div|li|dt|dd|tr|td|th|h[1-6]|section|article|blockquote|pre)$/;

const isElement = (node: Node): node is Element => node.nodeType === ELEMENT_NODE;

function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

// The parser's own selector engine lacks much of what browsers have, such as :has().
const adapter: Options<Node, Element>['adapter'] = {
  isTag: isElement,
  getAttributeValue: (element, name) => element.getAttribute(name) ?? undefined,
  hasAttrib: (element, name) => element.hasAttribute(name),
  getChildren: childrenOf,
  getName: (element) => element.localName,
  getParent: (element) => element.parentNode,
  getSiblings: (node) => (node.parentNode ? childrenOf(node.parentNode) : [node]),
  prevElementSibling: (node) => (isElement(node) ? node.previousElementSibling : null),
  getText: (node) => node.textContent ?? '',
  removeSubsets: (nodes) => nodes,
};

export function select(root: Node, selector: string): Element[] {
  try {
    return selectAll<Node, Element>(selector, root, { adapter });
  } catch (error) {
    throw new Error(`"${selector}" is not a CSS selector: ${messageOf(error)}`, { cause: error });
  }
}

function chosenIn(list: Element): string {
  const options = select(list, 'option');
  const marked = options.filter((option) => option.hasAttribute('selected'));
  const chosen = list.hasAttribute('multiple') ? marked : [marked.at(-1) ?? options[0]];
  return chosen.map((option) => option?.textContent?.trim()).join(', ');
}

function spacedText(node: Node): string {
  if (!isElement(node)) return node.nodeType === TEXT_NODE ? (node.nodeValue ?? '') : '';
  if (UNREAD.test(node.localName)) return '';
  if (node.localName === 'select') return ` ${chosenIn(node)} `;
  if (node.localName === 'input') {
    const type = node.getAttribute('type') ?? '';
    if (/^(checkbox|radio)$/i.test(type)) return node.hasAttribute('checked') ? ' [x] ' : ' [ ] ';
    return /^(hidden|password)$/i.test(type) ? '' : ` ${node.getAttribute('value') ?? ''} `;
  }
  const text = childrenOf(node).map(spacedText).join('');
  return BLOCK.test(node.localName) ? ` ${text} ` : text;
}

export function textOf(element: Element): string {
  if (element.localName === 'meta') return element.getAttribute('content') ?? '';
  if (element.localName === 'input') return element.getAttribute('value') ?? '';
  const isVerbatim = UNREAD.test(element.localName) || element.closest('pre, textarea');
  return isVerbatim ? (element.textContent ?? '') : spacedText(element).replaceAll(/\s+/g, ' ').trim();
}
