import { isRecord, plainType } from '@toolbus/contracts';
import type { Declaration } from './declarations.ts';
import { Untranslatable } from './untranslatable.ts';
import { plainVariables, reference, type Surroundings, variableName } from './variables.ts';

type Fields = Record<string, unknown>;

const isBlank = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  value === '' ||
  (typeof value === 'object' && Object.keys(value).length === 0);

const withoutBlanks = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value)));

const mapValues = (fields: Fields, map: (value: unknown) => unknown): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, map(value)]));

/** A client's entry, which remembers the settings that nobody asked for. */
class Settings {
  readonly #unread: Map<string, unknown>;

  constructor(fields: Fields) {
    // Forms save the fields that were left empty, too.
    this.#unread = new Map(Object.entries(withoutBlanks(fields)));
  }

  get unread(): string[] {
    return [...this.#unread.keys()];
  }

  /** The value under the first of these spellings that is there. */
  take(...keys: string[]): unknown {
    const key = keys.find((candidate) => this.#unread.has(candidate));
    if (key === undefined) return undefined;
    const value = this.#unread.get(key);
    this.#unread.delete(key);
    return value;
  }
}

/** What is not an object stays as it is, for validation to name. */
const merged = (given: unknown, more: Fields): unknown =>
  given === undefined || isRecord(given) ? { ...more, ...given } : given;

function localFields(settings: Settings): Fields {
  const [command, args] = [settings.take('command'), settings.take('args')];
  // Cursor takes a whole command line.
  const isLine = args === undefined && typeof command === 'string' && /^[\w.-]+ [^"'\\]+$/.test(command);
  const [program, ...words] = isLine ? command.split(' ').filter(Boolean) : [command];
  // Codex passes these on if they are set.
  const passedOn = [settings.take('env_vars') ?? []]
    .flat()
    .map((name: unknown) => (isRecord(name) ? name.name : name));
  return {
    command: program,
    args: args ?? words,
    env: merged(
      settings.take('env'),
      Object.fromEntries(passedOn.map((name) => [variableName(name), `\${${variableName(name)}:-}`])),
    ),
    cwd: settings.take('cwd'),
  };
}

function remoteFields(settings: Settings): Fields {
  const [token, named] = [settings.take('bearer_token_env_var'), settings.take('env_http_headers')];
  return {
    url: settings.take('httpUrl', 'serverUrl', 'url'),
    headers: merged(settings.take('headers', 'http_headers'), {
      ...(isRecord(named) && mapValues(named, reference)),
      ...(token !== undefined && { Authorization: `Bearer ${reference(token)}` }),
    }),
  };
}

function timeoutsOf(settings: Settings, isGemini: boolean): unknown {
  const inSeconds = (ms: unknown): unknown => (typeof ms === 'number' ? ms / 1000 : ms);
  return merged(
    settings.take('timeouts'),
    withoutBlanks({
      startSeconds: settings.take('startup_timeout_sec') ?? inSeconds(settings.take('startup_timeout_ms')),
      // Other clients have a "timeout" too, in other units.
      callSeconds:
        settings.take('tool_timeout_sec') ?? (isGemini ? inSeconds(settings.take('timeout')) : undefined),
    }),
  );
}

function withVariables(fields: Fields, surroundings: Surroundings): Fields {
  const rewrite = (value: unknown): unknown =>
    typeof value === 'string' ? plainVariables(value, surroundings) : value;
  return mapValues(fields, (value) =>
    Array.isArray(value) ? value.map(rewrite) : isRecord(value) ? mapValues(value, rewrite) : rewrite(value),
  );
}

/** Any client's entry in our words, not yet validated, with notes on what did not carry over. */
export function translate(
  { name, value, isExcluded }: Declaration,
  surroundings: Surroundings,
): { fields: Fields; notes: string[] } {
  if (!isRecord(value)) throw new Untranslatable('It is not an object.');
  // Zed has also written the command as {path, args, env}.
  const { path, ...beside } = isRecord(value.command) ? value.command : { path: value.command };
  const settings = new Settings({ ...value, ...beside, command: path, name: undefined });
  const isRemote = settings.unread.some((key) => /^(server|http)?url$/i.test(key));
  const givenType = settings.take('type', 'transportType', 'transport');
  if (givenType === undefined && isRemote !== isBlank(path)) {
    throw new Untranslatable(
      isRemote
        ? 'It has both a command and a URL. Give it a "type".'
        : 'It has neither a command nor a URL. An extension may provide it.',
    );
  }
  const type = plainType(givenType ?? (isRemote ? 'http' : 'stdio'));

  const notes: string[] = [];
  const hasAllowList = ['includeTools', 'enabled_tools'].some((key) => Array.isArray(value[key]));
  settings.take('includeTools', 'enabled_tools');
  if (hasAllowList)
    notes.push(
      'It is disabled, as its client allowed only some of its tools. Hide the others with "hideTools" or a profile, then enable it.',
    );
  const [enabled, disabled] = [settings.take('enabled'), settings.take('disabled')];
  if (disabled !== undefined && typeof disabled !== 'boolean')
    throw new Untranslatable('"disabled" must be true or false.');

  const fields = withoutBlanks({
    type,
    ...withVariables(type === 'stdio' ? localFields(settings) : remoteFields(settings), surroundings),
    enabled: disabled === true || isExcluded || hasAllowList ? false : enabled,
    hideTools: settings.take('hideTools', 'disabledTools', 'disabled_tools', 'excludeTools'),
    timeouts: timeoutsOf(settings, surroundings.isGemini),
    instances: settings.take('instances'),
    era: settings.take('era'),
    roots: settings.take('roots'),
  });
  settings.take('prefix');
  if (settings.unread.length > 0)
    notes.push(`Not carried over: ${settings.unread.map((key) => `"${key}"`).join(', ')}.`);
  // An empty prefix means something.
  return { fields: { name, ...fields, ...(value.prefix !== undefined && { prefix: value.prefix }) }, notes };
}
