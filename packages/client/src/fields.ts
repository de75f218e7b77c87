// From a JSON Schema to what a person is asked for, and from what they type to JSON.
import { ErrorCode, isRecord, type JsonText, ToolbusError } from '@toolbus/contracts';
import { JsonObject } from '@toolbus/protocol';
import { parseJson } from './messages.ts';

export interface Choice {
  readonly label: string;
  /** What is typed to pick it. */
  readonly text: string;
  readonly json: JsonText;
}

export interface Field {
  readonly name: string;
  readonly title: string | undefined;
  readonly description: string | undefined;
  /** "any" where the schema names no single type. */
  readonly type: (typeof TYPES)[number] | 'any';
  readonly required: boolean;
  readonly choices: readonly Choice[] | undefined;
  /** Its default, as it would be typed. */
  readonly fallback: string | undefined;
  /** For an array of plain values. */
  readonly item: Field | undefined;
}

type Schema = Record<string, unknown>;

const TYPES = ['string', 'number', 'integer', 'boolean', 'array', 'object'] as const;

const schemaOf = (value: unknown): Schema => (isRecord(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const stringOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const asTyped = (value: unknown): string => stringOf(value) ?? JSON.stringify(value);

function followRef(schema: Schema, root: Schema): Schema {
  const [start, ...steps] = stringOf(schema.$ref)?.split('/') ?? [];
  return start === '#' ? { ...steps.reduce((at, step) => schemaOf(at[step]), root), ...schema } : schema;
}

const variantsOf = (schema: Schema): Schema[] =>
  listOf(schema.anyOf ?? schema.oneOf ?? schema.allOf)
    .map(schemaOf)
    .filter(({ type }) => type !== 'null');

/** Generators write an optional value as "this, or null", and a named type as a reference. */
function simplify(declared: unknown, root: Schema): Schema {
  const schema = followRef(schemaOf(declared), root);
  const [only, ...others] = variantsOf(schema);
  return only && others.length === 0 ? { ...followRef(only, root), ...schema } : schema;
}

function choicesOf(schema: Schema): Choice[] | undefined {
  const variants = variantsOf(schema);
  const options: Schema[] = Array.isArray(schema.enum)
    ? schema.enum.map((value: unknown, index) => ({ const: value, title: listOf(schema.enumNames)[index] }))
    : variants;
  if (options.length === 0 || !options.every((option) => 'const' in option)) return undefined;
  return options.map(({ const: value, title }) => ({
    label: stringOf(title) ?? asTyped(value),
    text: asTyped(value),
    json: JSON.stringify(value),
  }));
}

function fieldOf(name: string, schema: Schema, required: boolean, item?: Field): Field {
  const types = [schema.type].flat().filter((type) => type !== 'null');
  const isPlain = item?.choices !== undefined || !['array', 'object', 'any'].includes(item?.type ?? 'any');
  return {
    name,
    title: stringOf(schema.title),
    description: stringOf(schema.description),
    type: TYPES.find((type) => types.length === 1 && types[0] === type) ?? 'any',
    required,
    choices: choicesOf(schema),
    fallback: schema.default === undefined || schema.default === null ? undefined : asTyped(schema.default),
    item: isPlain ? item : undefined,
  };
}

export function fieldsOf(inputSchema: unknown): Field[] {
  const root = schemaOf(inputSchema);
  const { properties, required } = followRef(root, root);
  const requiredNames = new Set(listOf(required));
  return Object.entries(schemaOf(properties)).map(([name, declared]) => {
    const schema = simplify(declared, root);
    const item = fieldOf(name, simplify(schema.items, root), true);
    return fieldOf(name, schema, requiredNames.has(name), item);
  });
}

/** For an argument that the schema does not describe. */
export const untypedField = (name: string): Field => fieldOf(name, {}, false);

function mustBe({ name }: Field, rule: string): never {
  throw new ToolbusError(ErrorCode.Invalid, `"${name}" must be ${rule}.`);
}

const readers: Record<Field['type'], (text: string, field: Field) => JsonText> = {
  string: (text) => JSON.stringify(text),
  // The digits are kept as typed, since a double cannot hold every id.
  integer: (text, field) =>
    /^\s*[+-]?\d+\s*$/.test(text) ? BigInt(text).toString() : mustBe(field, 'a whole number'),
  number(text, field) {
    if (typeof parseJson(text) === 'number') return text.trim();
    const isNumber = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)\s*$/.test(text) && Number.isFinite(Number(text));
    return isNumber ? String(Number(text)) : mustBe(field, 'a number, such as 2.5');
  },
  boolean(text, field) {
    if (/^\s*(true|yes|y|on|1)\s*$/i.test(text)) return 'true';
    return /^\s*(false|no|n|off|0)\s*$/i.test(text) ? 'false' : mustBe(field, 'true or false');
  },
  object: (text, field) =>
    isRecord(parseJson(text)) ? text.trim() : mustBe(field, 'a JSON object, such as {"a": 1}'),
  array(text, field) {
    if (Array.isArray(parseJson(text))) return text.trim();
    const { item } = field;
    if (!item || /^\s*\[\s*["{[]/.test(text))
      return mustBe(field, item ? 'a JSON array, such as ["a", "b"]' : 'a JSON array, in [ and ]');
    return listJson(item, text.split(/\r?\n/).filter(Boolean));
  },
  any: (text) => (parseJson(text) === undefined ? JSON.stringify(text) : text.trim()),
};

export const listJson = (item: Field, texts: readonly string[]): JsonText =>
  `[${texts.map((text) => valueJson(item, text)).join(',')}]`;

/** Throws with the rule that the text breaks. An array is JSON, or one plain value on each line. */
export function valueJson(field: Field, text: string): JsonText {
  const { choices, type } = field;
  if (!choices) return readers[type](text, field);
  const choice = choices.find((each) => each.text === text) ?? choices.find(({ label }) => label === text);
  return choice?.json ?? mustBe(field, `one of ${choices.map(({ json }) => json).join(', ')}`);
}

/** A filled-in form as an object. What was left empty is left out, unless it is text that is required. */
export function formJson(fields: readonly Field[], typed: ReadonlyMap<string, string>): JsonText {
  const values = new JsonObject();
  for (const field of fields) {
    const text = typed.get(field.name) || (field.required ? (field.fallback ?? '') : '');
    if (text !== '' || field.required) values.set(field.name, valueJson(field, text));
  }
  return values.toString();
}

export const typeLabel = ({ type, item, choices }: Field): string =>
  choices?.map(({ text }) => text).join(' | ') ??
  (type === 'array' && item ? `list of ${typeLabel(item)}` : type);
