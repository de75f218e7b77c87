/** What a user reads in an element, or has typed or chosen in it. */
export function textOf(element: Element): string {
  const FIELDS = 'input:not([type=hidden]), textarea, select';

  function read(node: Node): string {
    if (node instanceof HTMLSelectElement)
      return Array.from(node.selectedOptions, ({ label }) => label).join(', ');
    if (node instanceof HTMLTextAreaElement) return node.value;
    if (node instanceof HTMLInputElement) {
      if (node !== element && /^(checkbox|radio)$/.test(node.type)) return node.checked ? '[x]' : '[ ]';
      return node.type === 'password' ? '' : node.value;
    }
    if (!(node instanceof HTMLElement)) return node.textContent ?? '';
    // innerText leaves out a field's value, and lists every option.
    if (!node.querySelector(FIELDS)) return node.innerText;
    return Array.from(node.childNodes, readPart)
      .join('')
      .replaceAll(/ *\n\s*/g, '\n')
      .replaceAll(/ +/g, ' ');
  }

  function readPart(node: Node): string {
    if (!(node instanceof Element)) return node instanceof Text ? node.data.replaceAll(/\s+/g, ' ') : '';
    const { display } = getComputedStyle(node);
    if (display === 'none') return '';
    if (node.matches(FIELDS)) return ` ${read(node)} `;
    return display.startsWith('inline') && node.localName !== 'br' ? read(node) : `\n${read(node)}\n`;
  }

  if (element instanceof HTMLMetaElement) return element.content;
  return element.matches('input, textarea') ? read(element) : read(element).trim();
}

/** Of a thrown object that is no error, only the name of its class would leave the page. */
export function rethrowReadably(thrown: unknown): never {
  if (typeof thrown !== 'object' || thrown === null || 'stack' in thrown || thrown instanceof Error)
    throw thrown;
  let text: string;
  try {
    text = JSON.stringify(thrown);
  } catch {
    text = `an object with ${Object.keys(thrown).join(', ')}`;
  }
  throw new Error(`It threw ${text}`);
}

/** A script's result as JSON, behind a letter: "s" for a string as it is, "j" for JSON, "u" for nothing. */
export function encodeResult(result: unknown, maxLength: number): string {
  function replace(_: string, value: unknown): unknown {
    if (typeof value !== 'object' && typeof value !== 'bigint') return value;
    if (typeof value === 'bigint') return Reflect.get(JSON, 'rawJSON')(String(value));
    if (value instanceof Map) return Object.fromEntries(value);
    if (value instanceof Set || value instanceof NodeList || value instanceof HTMLCollection)
      return [...value];
    if (value instanceof Element) return value.outerHTML;
    if (value instanceof Node) return value.textContent;
    return value instanceof Error || value instanceof RegExp ? String(value) : value;
  }
  const text: string | undefined = typeof result === 'string' ? result : JSON.stringify(result, replace);
  if (text === undefined) return 'u';
  if (text.length > maxLength)
    throw new Error(`The result has ${text.length} characters, and the limit is ${maxLength}.`);
  return (typeof result === 'string' ? 's' : 'j') + text;
}

/** The document as it is shown, with shadow roots in their places. */
export function shownHtml(withHidden: boolean): string {
  const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
  const escape = (text: string): string => text.replaceAll(/[&<"]/g, (found) => `&#${found.charCodeAt(0)};`);

  function write(node: Node): string {
    if (node instanceof Text) return escape(node.data);
    if (!(node instanceof Element)) return '';
    const name = node.localName;
    if (name === 'script' || name === 'style' || name === 'noscript') return withHidden ? node.outerHTML : '';
    if (!withHidden && document.body?.contains(node) && getComputedStyle(node).display === 'none') return '';
    const attributes = [...node.attributes].map((each) => ` ${each.name}="${escape(each.value)}"`).join('');
    const slotted = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
    const children = slotted.length > 0 ? slotted : [...(node.shadowRoot ?? node).childNodes];
    return `<${name}${attributes}>${VOID.test(name) ? '' : `${children.map(write).join('')}</${name}>`}`;
  }
  return `<!doctype html>${write(document.documentElement)}`;
}
