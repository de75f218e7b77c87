import { ErrorCode, isRecord, ToolbusError } from '@toolbus/contracts';
import { parse as parseToml, TomlError } from 'smol-toml';
import { JsonDocument } from '../json-document.ts';

/** One server, as its client's file has it. */
export interface Declaration {
  readonly name: unknown;
  /** What a report calls it, even if it has no name. */
  readonly label: string;
  readonly value: unknown;
  /** The project that it belongs to, where one file holds several. */
  readonly folder?: string;
  /** A setting outside the entry switches it off. */
  readonly isExcluded: boolean;
  readonly isGemini: boolean;
}

const ROOT_KEYS = ['mcpServers', 'servers', 'mcp.servers', 'mcp_servers', 'context_servers'];
const TARGET_KEYS = ['command', 'url', 'serverUrl', 'httpUrl'];
const TOML_ROOT = /^[ \t]*(\[[ \t]*["']?mcp_servers|mcp_servers[ \t]*[.=])/m;

const fieldsOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

const hasTarget = (value: unknown): boolean => TARGET_KEYS.some((key) => key in fieldsOf(value));

function parse(text: string, file: string): unknown {
  if (!file.endsWith('.toml') && !TOML_ROOT.test(text)) {
    // Editors let a long settings file repeat a key, and that is no concern of ours outside the servers.
    const isRead = (key: string, value: unknown): boolean =>
      [...ROOT_KEYS, 'mcp', 'projects'].includes(key) || hasTarget(value);
    return new JsonDocument(file, text, isRead).value;
  }
  try {
    return parseToml(text.replaceAll(/\r\n?/g, '\n'));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of its message quotes the file, secrets and all.
    const [cause] = error.message.split('\n');
    throw new ToolbusError(
      ErrorCode.Invalid,
      `${file}, line ${error.line}: ${cause}, at column ${error.column}.`,
    );
  }
}

function findLists(root: unknown): { list: unknown; folder?: string }[] {
  const settings = fieldsOf(root);
  const lists = [
    ...ROOT_KEYS.map((key) => ({ list: settings[key] })),
    // VS Code's settings.json, and Claude Code's ~/.claude.json.
    { list: fieldsOf(settings.mcp).servers },
    ...Object.entries(fieldsOf(settings.projects)).map(([folder, project]) => ({
      list: fieldsOf(project).mcpServers,
      folder,
    })),
  ].filter(({ list }) => isRecord(list) || Array.isArray(list));
  // What "export" writes has no key around it.
  const members = Array.isArray(root) ? root : Object.values(settings);
  return lists.length === 0 && members.length > 0 && members.every(hasTarget) ? [{ list: root }] : lists;
}

export function findDeclarations(text: string, file: string): Declaration[] {
  const root = parse(text.replace(/^\uFEFF/, ''), file);
  const lists = findLists(root);
  if (lists.length === 0) {
    throw new ToolbusError(
      ErrorCode.Invalid,
      `${file} lists no MCP servers. They belong in an array or a map under one of ${ROOT_KEYS.map((key) => `"${key}"`).join(', ')}.`,
    );
  }
  const members = lists.flatMap(({ list, folder }) =>
    Array.isArray(list)
      ? list.map((value: unknown) => ({ name: fieldsOf(value).name, value, folder }))
      : Object.entries(fieldsOf(list)).map(([name, value]) => ({ name, value, folder })),
  );
  const { allowed, excluded } = fieldsOf(fieldsOf(root).mcp);
  const [only, never] = [allowed, excluded].map((names) =>
    Array.isArray(names) ? new Set<unknown>(names) : undefined,
  );
  const isGemini = /\.gemini[/\\]/.test(file) || members.some(({ value }) => 'httpUrl' in fieldsOf(value));
  return members.map((member, index) => ({
    ...member,
    label: typeof member.name === 'string' && member.name !== '' ? member.name : `(entry ${index + 1})`,
    isExcluded: never?.has(member.name) === true || only?.has(member.name) === false,
    isGemini,
  }));
}
