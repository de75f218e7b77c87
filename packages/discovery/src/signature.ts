import { unescape } from 'node:querystring';
import { isRecord } from '@toolbus/contracts';
import type { Definition } from './definition.ts';
import { isIdentifier, keyText, shortened } from './text.ts';

type Schema = Record<string, unknown>;

const SUMMARY_LENGTH = 200;
const PRIMITIVES = new Map([
  ['string', 'string'],
  ['number', 'number'],
  ['integer', 'number'],
  ['boolean', 'boolean'],
  ['null', 'null'],
]);
/** What a type cannot say, and a caller must know. */
const RULES =
  `default format pattern minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength
  minItems maxItems deprecated`.split(/\s+/);

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const entriesOf = (value: unknown): [string, unknown][] => (isRecord(value) ? Object.entries(value) : []);
const grouped = (type: string): string => (/ [|&] /.test(type) ? `(${type})` : type);
const union = (types: string[]): string => [...new Set(types)].join(' | ') || 'never';

function comment(parts: unknown[]): string {
  const text = parts.filter((part) => typeof part === 'string' && part !== '').join(' ');
  return text === '' ? '' : `/** ${text.replaceAll('*/', String.raw`*\/`)} */\n`;
}

const tagsOf = (schema: Schema, keys: string[]): string[] =>
  keys.flatMap((key) => (key in schema ? [`@${key} ${JSON.stringify(schema[key])}`] : []));

/** Writes each `$ref` once, as a named type, so that cycles end and the text grows no faster than the schema. */
class TypeWriter {
  /** Grows while it is written out. */
  readonly #named = new Map<unknown, { name: string; root: unknown }>();
  readonly #names = new Set(['Array', 'Promise', 'Record']);

  typeOf(schema: unknown, root: unknown): string {
    if (!isRecord(schema)) return schema === false ? 'never' : 'unknown';
    const each = (schemas: unknown): string[] => listOf(schemas).map((inner) => this.typeOf(inner, root));
    const parts = [
      this.#ownType(schema, root),
      this.#reference(schema.$ref, root),
      ...[schema.anyOf, schema.oneOf].filter(Array.isArray).map((options) => union(each(options))),
      ...each(schema.allOf),
    ].filter((part) => part !== 'unknown');
    const type = parts.length > 1 ? parts.map(grouped).join(' & ') : (parts[0] ?? 'unknown');
    return schema.nullable === true ? `${type} | null` : type;
  }

  declarations(): string[] {
    const lines: string[] = [];
    for (const [schema, { name, root }] of this.#named)
      lines.push(`${commentOn(schema)}type ${name} = ${this.typeOf(schema, root)};`);
    return lines;
  }

  #reference(pointer: unknown, root: unknown): string {
    if (typeof pointer !== 'string' || !/^#(\/|$)/.test(pointer)) return 'unknown';
    const steps = unescape(pointer)
      .split('/')
      .slice(1)
      .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
    const target = steps.reduce<unknown>(
      (parent, step) => Object.getOwnPropertyDescriptor(parent ?? {}, step)?.value,
      root,
    );
    if (!isRecord(target)) return this.typeOf(target, root);
    const known = this.#named.get(target);
    if (known) return known.name;
    const word = (steps.at(-1) ?? 'Root').replaceAll(/\W/g, '');
    let name = /^[a-z]/i.test(word) ? word.charAt(0).toUpperCase() + word.slice(1) : `Type${word}`;
    while (this.#names.has(name)) name += this.#named.size;
    this.#names.add(name);
    this.#named.set(target, { name, root });
    return name;
  }

  #ownType(schema: Schema, root: unknown): string {
    if ('const' in schema) return JSON.stringify(schema.const);
    if (Array.isArray(schema.enum)) return union(schema.enum.map((value) => JSON.stringify(value)));
    const implied = schema.properties || schema.required ? 'object' : schema.items ? 'array' : 'unknown';
    return union(
      [...new Set([schema.type ?? implied].flat())].map((type) => {
        if (type === 'object') return this.#objectType(schema, root);
        if (type === 'array') return this.#arrayType(schema, root);
        return (typeof type === 'string' && PRIMITIVES.get(type)) || 'unknown';
      }),
    );
  }

  #arrayType({ items, prefixItems = items }: Schema, root: unknown): string {
    const rest = Array.isArray(items) ? undefined : items;
    const list = `${grouped(this.typeOf(rest, root))}[]`;
    if (!Array.isArray(prefixItems)) return list;
    const first = prefixItems.map((item) => this.typeOf(item, root));
    return `[${[...first, ...(rest ? [`...${list}`] : [])].join(', ')}]`;
  }

  #objectType({ properties, required, additionalProperties: others }: Schema, root: unknown): string {
    const needed = new Set(listOf(required).filter((key) => typeof key === 'string'));
    const all = new Map(entriesOf(properties));
    for (const key of needed) if (!all.has(key)) all.set(key, true);
    const members = [...all].map(
      ([key, schema]) =>
        `${commentOn(schema)}${keyText(key)}${needed.has(key) ? '' : '?'}: ${this.typeOf(schema, root)};`,
    );
    if (others || (!properties && all.size === 0 && others !== false))
      members.push(`[key: string]: ${this.typeOf(others, root)};`);
    return members.length === 0 ? '{}' : `{\n${members.join('\n').replaceAll(/^/gm, '  ')}\n}`;
  }
}

const commentOn = (schema: unknown): string =>
  isRecord(schema) ? comment([schema.description, ...tagsOf(schema, RULES)]) : '';

/** A tool as a script calls it, in TypeScript. */
export function signatureOf(name: string, definition: Definition): string {
  const { title, description = title, inputSchema, outputSchema, annotations = {} } = definition;
  const writer = new TypeWriter();
  const [input, output] = [inputSchema, outputSchema].map((schema) => writer.typeOf(schema, schema));
  const hints = tagsOf(annotations, ['readOnlyHint', 'destructiveHint']);
  const member = isIdentifier(name) ? `.${name}` : `[${JSON.stringify(name)}]`;
  const call = `${comment([description, ...hints])}tools${member}(args: ${input}): Promise<${output}>;`;
  return [call, ...writer.declarations()].join('\n');
}

/** One line, with enough to choose a tool by. */
export function summaryOf(
  name: string,
  { title = '', description = title, inputSchema }: Definition,
): string {
  const required = new Set(listOf(inputSchema?.required));
  const keys = entriesOf(inputSchema?.properties).map(
    ([key]) => keyText(key) + (required.has(key) ? '' : '?'),
  );
  const purpose = shortened(description.replaceAll(/\s+/g, ' ').trim(), SUMMARY_LENGTH);
  return `${name}(${shortened(keys.join(', '), SUMMARY_LENGTH)})${purpose && `: ${purpose}`}`;
}
