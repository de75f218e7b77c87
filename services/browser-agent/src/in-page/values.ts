/** What a user reads in an element, or has typed into it. */
export function textOf(element: Element): string {
  if (element instanceof HTMLInputElement && element.type === 'password') return '';
  if (element instanceof HTMLMetaElement) return element.content;
  const isField =
    element instanceof HTMLInputElement ||
    element instanceof HTMLTextAreaElement ||
    element instanceof HTMLSelectElement;
  if (isField) return element.value;
  return (element instanceof HTMLElement ? element.innerText : (element.textContent ?? '')).trim();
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
