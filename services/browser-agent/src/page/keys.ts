const NAMES = [
  'Control',
  'Shift',
  'Alt',
  'Meta',
  'ControlOrMeta',
  'CapsLock',
  'ContextMenu',
  'Enter',
  'Tab',
  'Space',
  'Escape',
  'Backspace',
  'Delete',
  'Insert',
  'Home',
  'End',
  'PageUp',
  'PageDown',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
].concat(Array.from({ length: 12 }, (_, index) => `F${index + 1}`));

const ALIASES = {
  ctrl: 'Control',
  cmd: 'Meta',
  command: 'Meta',
  win: 'Meta',
  option: 'Alt',
  esc: 'Escape',
  return: 'Enter',
  del: 'Delete',
  pgup: 'PageUp',
  pgdn: 'PageDown',
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
};

const KEYS = new Map([
  ...NAMES.map((name) => [name.toLowerCase(), name] as const),
  ...Object.entries(ALIASES),
]);

/** Keys as people write them, such as "ctrl+a" or "page down", in Playwright's spelling. */
export const spellKeys = (keys: string): string =>
  keys
    .split(/(?<=[^+])\+(?!$)/)
    .map((key) => KEYS.get(key.toLowerCase().replaceAll(/[\s_]/g, '')) ?? (key.trim() || key))
    .join('+');
