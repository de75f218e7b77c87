import type { ServerEntry, StdioEntry } from '@toolbus/contracts';

const PACKAGE_RUNNERS = new Set(['npx', 'uvx', 'bunx', 'pnpx']);

const isAnchored = (text: string): boolean => /^(\/|\$\{|[a-z][\w+.-]*:[/\\])/i.test(text);

/** Errs towards yes: `npm start` and `serve data` depend on their folder, with no path in sight. */
function mayDependOnFolder({ command, args = [], env = {} }: StdioEntry): boolean {
  const words = args.map((arg) => arg.replace(/^-[^=]*=?/, '')).filter((word) => word !== '');
  if (PACKAGE_RUNNERS.has(command) && !words[0]?.startsWith('.')) words.shift();
  const paths = Object.values(env).filter((value) => /^(\.|[\w-]+(\/|\.\w+$))/.test(value));
  return [...(command.includes('/') ? [command] : []), ...words, ...paths].some((word) => !isAnchored(word));
}

/** Makes the entry's relative paths start at this folder, wherever the gateway runs. */
export function inFolder(entry: ServerEntry, folder: string | undefined): ServerEntry {
  if (entry.type !== 'stdio' || folder === undefined) return entry;
  const { cwd } = entry;
  if (cwd === undefined ? !mayDependOnFolder(entry) : isAnchored(cwd)) return entry;
  return { ...entry, cwd: [folder, cwd?.replace(/^\.(\/|$)/, '')].filter(Boolean).join('/') };
}

/** Clients keep their config in a hidden folder of the project that it is for. */
export const projectFolderOf = (file: string): string =>
  file.replace(/(\/\.(vscode|cursor|gemini|codex|zed|obsidian\/plugins\/[^/]+))?\/[^/]*$/, '') || '/';
