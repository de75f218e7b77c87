// A server entry as the form holds it. Checking it is left to the registry, whose messages the form shows.
import { parseJson } from '@toolbus/client';
import { isRecord, type ShownServer } from '@toolbus/contracts';
import { linesOf } from '../../format.ts';

export const EMPTY_DRAFT = {
  name: '',
  type: 'stdio',
  command: '',
  args: '',
  env: '',
  cwd: '',
  url: '',
  headers: '',
  instances: 'per-user',
  prefix: '',
  hideTools: '',
  pinned: false,
  /** What has no field of its own, in JSON. */
  other: '',
};
export type Draft = typeof EMPTY_DRAFT;

type Entry = Record<string, unknown>;

const pairLines = (pairs: Record<string, string> = {}, separator: string): string =>
  Object.entries(pairs)
    .map((pair) => pair.join(separator))
    .join('\n');

export function draftOf(server: ShownServer): Draft {
  const { name, type, instances, prefix, hideTools = [], pinned = false } = server;
  const other = Object.entries(server).filter(([key]) => !(key in EMPTY_DRAFT) && key !== 'enabled');
  return {
    ...EMPTY_DRAFT,
    name,
    type,
    instances,
    pinned,
    prefix: prefix === '' ? '""' : (prefix ?? ''),
    hideTools: hideTools.join('\n'),
    other: JSON.stringify(Object.fromEntries(other), null, 2),
    ...(server.type === 'stdio'
      ? {
          command: server.command,
          args: server.args?.join('\n') ?? '',
          env: pairLines(server.env, '='),
          cwd: server.cwd ?? '',
        }
      : { url: server.url, headers: pairLines(server.headers, ': ') }),
  };
}

const listOf = (text: string): string[] | undefined => (text.trim() === '' ? undefined : linesOf(text));

function pairsOf(text: string, field: string, pattern: RegExp, form: string): Entry | undefined {
  const pairs = listOf(text)?.map((line, index): [string, string] => {
    const [, key, value = ''] = pattern.exec(line) ?? [];
    if (key === undefined) throw new Error(`Line ${index + 1} of "${field}" must be written as ${form}.`);
    // As they are pasted from a .env file.
    return [key.trim(), field === 'env' ? value.replace(/^(["'])(.*)\1$/, '$2') : value];
  });
  return pairs && Object.fromEntries(pairs);
}

export function entryOf(draft: Draft): Entry {
  const other = parseJson(draft.other.trim() || '{}');
  if (!isRecord(other)) throw new Error('The "other" settings must be a JSON object.');
  const { name, type, instances, prefix } = draft;
  return {
    ...other,
    name: name.trim(),
    type,
    instances,
    prefix: prefix === '""' ? '' : prefix.trim() || undefined,
    hideTools: listOf(draft.hideTools),
    pinned: draft.pinned || undefined,
    ...(type === 'stdio'
      ? {
          command: draft.command,
          args: listOf(draft.args),
          env: pairsOf(draft.env, 'env', /^(?:export +)?([^=]+)=\s*(.*)$/, 'NAME=value'),
          cwd: draft.cwd.trim() || undefined,
        }
      : { url: draft.url, headers: pairsOf(draft.headers, 'headers', /^([^:]+):\s*(.*)$/, 'Name: value') }),
  };
}

/** The JSON merge patch between two entries. What was not touched is not sent, so the form cannot spoil it. */
export function patchBetween(before: Entry, after: Entry): Entry {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return Object.fromEntries(
    keys.flatMap((key) => {
      const [from, to] = [before[key], after[key]];
      if (JSON.stringify(from) === JSON.stringify(to)) return [];
      return [[key, isRecord(from) && isRecord(to) ? patchBetween(from, to) : (to ?? null)]];
    }),
  );
}

/** Splits a command line that was pasted whole. A path is left alone, since it can have spaces of its own. */
export function splitCommand(draft: Draft): Draft {
  if (draft.args !== '' || !/^[\w.-]+\s+\S/.test(draft.command.trim())) return draft;
  const [command = '', ...args] = (draft.command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replaceAll(/"([^"]*)"|'([^']*)'/g, '$1$2'),
  );
  return { ...draft, command, args: args.join('\n') };
}
