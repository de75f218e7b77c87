import {
  Bulk,
  concat,
  ErrorCode,
  type JsonText,
  type Payload,
  splice,
  ToolbusError,
} from '@toolbus/contracts';
import { decodeString, JsonScanner, OPEN_BRACE } from './json-scanner.ts';
import { Members } from './members.ts';

/** The keys whose objects are split too, each with the keys to split inside it. */
export type Split = ReadonlyMap<string, Split>;

export const NO_KEYS: Split = new Map();

/** One level of a JSON object. Its values stay text until they are asked for, so editing it loses nothing. */
export class JsonObject {
  readonly #members = new Members<JsonObject>();

  /** Objects under the keys in `split` are split in the same pass, which saves scanning them again. */
  static parse(json: Payload, split = NO_KEYS): JsonObject {
    const scanner = new JsonScanner(json);
    const object = JsonObject.#read(scanner, split);
    scanner.expectEnd();
    return object;
  }

  static #read(scanner: JsonScanner, split: Split): JsonObject {
    const object = new JsonObject();
    scanner.readObject((key) => {
      // Parsers disagree on which of the two wins, so we and a server could read one message two ways.
      if (object.#members.find(key)) {
        throw new ToolbusError(
          ErrorCode.InvalidRequest,
          `The key ${JSON.stringify(key)} appears twice in one object.`,
        );
      }
      const inner = scanner.peek() === OPEN_BRACE ? split.get(key) : undefined;
      const start = scanner.position;
      const child = inner && JsonObject.#read(scanner, inner);
      const value = child ? scanner.input.slice(start, scanner.position) : scanner.readValue();
      object.#members.add({ key, value, child });
    });
    return object;
  }

  get size(): number {
    return this.keys().length;
  }

  keys(): string[] {
    const keys = [];
    for (const { key, value } of this.#members.all) if (value !== undefined) keys.push(key);
    return keys;
  }

  has(key: string): boolean {
    return this.payload(key) !== undefined;
  }

  payload(key: string): Payload | undefined {
    return this.#members.find(key)?.value;
  }

  text(key: string): JsonText | undefined {
    return this.payload(key)?.toString();
  }

  /** Undefined unless the member is a string. */
  string(key: string): string | undefined {
    return asString(this.text(key));
  }

  /** Undefined unless the member is an object. Edits to it count only once it is `set` again. */
  object(key: string): JsonObject | undefined {
    const member = this.#members.find(key);
    return member?.child ?? asObject(member?.value);
  }

  value(key: string): unknown {
    const text = this.text(key);
    return text === undefined ? undefined : JSON.parse(text);
  }

  /** Undefined leaves the object as it is. */
  set(key: string, json: Payload | JsonObject | undefined): this {
    if (json === undefined) return this;
    const value = json instanceof JsonObject ? json.toPayload() : json;
    const member = this.#members.find(key);
    if (member) [member.value, member.child] = [value, undefined];
    else this.#members.add({ key, value, child: undefined });
    return this;
  }

  setValue(key: string, value: unknown): this {
    return value === undefined ? this : this.set(key, JSON.stringify(value));
  }

  /** Removes the member, and returns it. */
  take(key: string): JsonText | undefined {
    const member = this.#members.find(key);
    const text = member?.value?.toString();
    if (member) member.value = member.child = undefined;
    return text;
  }

  /** Replaces the member with what `change` makes of it, if it is an object. */
  edit(key: string, change: (object: JsonObject) => JsonObject | void): this {
    const object = this.object(key);
    return object ? this.set(key, change(object) ?? object) : this;
  }

  /** Does the same for each object in the member, if it is an array. */
  editEach(key: string, change: (object: JsonObject) => JsonObject | void): this {
    const array = this.payload(key);
    if (!array?.startsWith('[')) return this;
    const scanner = new JsonScanner(array);
    const edited: Payload[] = [];
    scanner.readArray(() => {
      if (edited.length > 0) edited.push(',');
      const object = scanner.peek() === OPEN_BRACE ? JsonObject.#read(scanner, NO_KEYS) : undefined;
      edited.push(object ? (change(object) ?? object).toPayload() : scanner.readValue());
    });
    return this.set(key, splice('[', concat(edited), ']'));
  }

  toPayload(): Payload {
    let members: Payload = '';
    for (const { key, value } of this.#members.all) {
      if (value !== undefined)
        members = splice(members, splice(`${members === '' ? '' : ','}${quote(key)}:`, value));
    }
    return splice('{', members, '}');
  }

  toString(): JsonText {
    return this.toPayload().toString();
  }
}

const PLAIN_NAME = /^[\w./-]*$/;

/** `JSON.stringify`, at a third of the cost for the names that every call has. */
export const quote = (text: string): JsonText => (PLAIN_NAME.test(text) ? `"${text}"` : JSON.stringify(text));

export const asString = (text: JsonText | undefined): string | undefined =>
  text?.startsWith('"') ? decodeString(text) : undefined;

export const asObject = (json: Payload | undefined): JsonObject | undefined =>
  json?.startsWith('{') ? JsonObject.parse(json) : undefined;

export function elementsOf(array: Payload): JsonText[] {
  const scanner = new JsonScanner(array);
  const elements: JsonText[] = [];
  scanner.readArray(() => elements.push(scanner.readValue().toString()));
  scanner.expectEnd();
  return elements;
}

/** Puts members, written as `"key":value`, in front of those of an object that `JsonObject` wrote. */
export function prepend(members: string, object: JsonText): JsonText;
export function prepend(members: string, object: Payload): Payload;
export function prepend(members: string, object: Payload): Payload {
  if (members === '') return object;
  if (typeof object === 'string')
    return object.length === 2 ? `{${members}}` : `{${members},${object.slice(1)}`;
  const [first = '', ...rest] = object.parts;
  return new Bulk([`{${members},`, typeof first === 'string' ? first.slice(1) : first.subarray(1), ...rest]);
}

/** `"key":value`, after any members that are already written. Nothing is added for undefined. */
export const withMember = (members: string, key: string, value: JsonText | undefined): string =>
  value === undefined ? members : `${members}${members === '' ? '' : ','}"${key}":${value}`;
