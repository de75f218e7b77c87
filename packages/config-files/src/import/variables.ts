import { replaceVariables, type ServerEntry } from '@toolbus/contracts';
import { Untranslatable } from './untranslatable.ts';

export interface Surroundings {
  /** The project's folder: where relative paths start, and what `${workspaceFolder}` means. */
  readonly folder?: string;
  readonly home?: string;
  readonly isGemini: boolean;
}

/** Any other name would reach the server as text, with no word of warning. */
export function variableName(name: unknown): string {
  if (typeof name === 'string' && /^[A-Za-z_]\w*$/.test(name)) return name;
  throw new Untranslatable(
    'It names a variable with other than letters, digits and _. Rename that variable.',
  );
}

export const reference = (name: unknown): string => `\${${variableName(name)}}`;

function resolveEditorVariable(name: string, { folder, home }: Surroundings): string | undefined {
  const [, scope, id = ''] = /^(\w+):(?!-)(.+)$/.exec(name) ?? [];
  if (scope === 'env') return reference(id);
  // The editor would ask for it, and a gateway has nobody to ask.
  if (scope === 'input') return reference(id.toUpperCase().replaceAll(/\W|^(?=\d)/g, '_'));
  if (name === 'userHome') return home ?? '${HOME}';
  if (name === 'pathSeparator' || name === '/') return '/';
  if (folder !== undefined && (name === 'workspaceFolder' || name === 'workspaceRoot')) return folder;
  if (folder !== undefined && name === 'workspaceFolderBasename') return folder.split('/').at(-1);
  if (/^(workspace(Folder|Root)|(config|command|file):)/.test(name))
    throw new Untranslatable(
      `It uses \${${name}}, which only its editor knows. Write the value in its place.`,
    );
  return undefined;
}

/** Rewrites each client's way of naming a variable as ours. */
export function plainVariables(text: string, surroundings: Surroundings): string {
  // Only Gemini CLI reads a bare $NAME. In other files a dollar sign may well be part of a password or a script.
  const braced = surroundings.isGemini
    ? text.replaceAll(/\$([A-Za-z_]\w*)/g, '$${$1}')
    : text.replace(/^((?:Bearer )?)\$([A-Z_][A-Z\d_]*)$/, '$1$${$2}');
  return braced.replaceAll(
    /\$\{([^${}]+)\}/g,
    (whole, name: string) => resolveEditorVariable(name, surroundings) ?? whole,
  );
}

/** The variables that must be set for the entry to start. */
export function variablesOf(entry: ServerEntry): string[] {
  const names = new Set<string>();
  replaceVariables(JSON.stringify(entry), (name, fallback) => {
    if (fallback === undefined) names.add(name);
    return '';
  });
  return [...names];
}
