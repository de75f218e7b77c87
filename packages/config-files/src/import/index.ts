// Uses nothing of Node's, so that a browser can run it too.
import { ServerEntry, ToolbusError, validate } from '@toolbus/contracts';
import { type Declaration, findDeclarations } from './declarations.ts';
import { inFolder } from './relative-paths.ts';
import { translate } from './translate.ts';
import { Untranslatable } from './untranslatable.ts';
import { type Surroundings, variablesOf } from './variables.ts';

export { inFolder, projectFolderOf } from './relative-paths.ts';

export interface ImportOptions extends Pick<Surroundings, 'folder' | 'home'> {
  /** For messages, and as a hint of which client wrote it. */
  readonly file: string;
  /** Whether a URL leads to the gateway that the entries are for. */
  isGateway?(url: URL): boolean;
}

export interface ImportPlan {
  readonly servers: { entry: ServerEntry; notes: string[] }[];
  readonly skipped: { name: string; reason: string }[];
}

const HOME_HINT =
  'Each local server runs with a HOME of its own. If one needs this machine\'s logins (gh, aws, kubectl), give it "HOME" in its "env".';

/** What to tell someone who has imported these. */
export const hintsFor = (entries: readonly ServerEntry[]): string[] =>
  entries.some((entry) => entry.type === 'stdio' && entry.env?.HOME === undefined) ? [HOME_HINT] : [];

/** A client that already uses Toolbus lists it among its servers. */
function isToolbus(entry: ServerEntry, options: ImportOptions): boolean {
  if (entry.type !== 'stdio')
    return URL.canParse(entry.url) && options.isGateway?.(new URL(entry.url)) === true;
  return /(^|[\s/])toolbus(\.js|@\S+)? (stdio|serve)\b/.test(
    [entry.command, ...(entry.args ?? [])].join(' '),
  );
}

function read(declaration: Declaration, options: ImportOptions): ImportPlan['servers'][number] {
  const folder = declaration.folder ?? options.folder;
  const { fields, notes } = translate(declaration, { ...options, folder, isGemini: declaration.isGemini });
  const entry = inFolder(validate(ServerEntry, fields, 'It is not a valid entry'), folder);
  if (isToolbus(entry, options)) throw new Untranslatable('It is Toolbus itself.');
  const variables = variablesOf(entry);
  if (variables.length > 0) notes.push(`Set ${variables.join(', ')} where Toolbus runs.`);
  return { entry, notes };
}

/** Reads the servers in any client's config. One bad entry is skipped; only a file that cannot be read throws. */
export function planImport(text: string, options: ImportOptions): ImportPlan {
  const plan: ImportPlan = { servers: [], skipped: [] };
  const names = new Set<string>();
  for (const declaration of findDeclarations(text, options.file)) {
    try {
      const server = read(declaration, options);
      if (names.has(server.entry.name))
        throw new Untranslatable('An earlier entry in the file has the same name.');
      names.add(server.entry.name);
      plan.servers.push(server);
    } catch (error) {
      if (!(error instanceof ToolbusError)) throw error;
      plan.skipped.push({ name: declaration.label, reason: error.message });
    }
  }
  return plan;
}
