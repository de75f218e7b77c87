// The steps of JSONPath that select by place. They work on the text, so numbers keep every digit.
import type { JsonText } from '@toolbus/contracts';
import { asString, elementsOf, invalidParams, JsonScanner } from '@toolbus/protocol';
import { shortened } from '../text.ts';
import { holdsJson } from './json-text.ts';
import { outlineOf } from './outline.ts';

const MOST_STEPS = 32;
const STEP =
  /\.?(?<name>[^.[\]]+)|\[(?:(?<index>-?\d+)|(?<quoted>"(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")|'(?<single>[^']*)'|(?<from>-?\d*):(?<to>-?\d*)|\*)\]/guy;

interface Step {
  readonly text: string;
  readonly isPlural: boolean;
  pick(container: JsonText): JsonText[];
}

function membersOf(object: JsonText): Map<string, JsonText> {
  const scanner = new JsonScanner(object);
  const members = new Map<string, JsonText>();
  scanner.readObject((key) => members.set(key, scanner.readValue().toString()));
  return members;
}

const itemsOf = (json: JsonText): JsonText[] => (json.startsWith('[') ? elementsOf(json) : []);
const ifAny = (value: JsonText | undefined): JsonText[] => (value === undefined ? [] : [value]);

function toStep({ 0: text, groups = {} }: RegExpExecArray): Step {
  const { name, index, quoted, single, from, to } = groups;
  const key = name === '*' ? undefined : (name ?? single ?? asString(quoted));
  if (key !== undefined)
    return {
      text,
      isPlural: false,
      pick: (json) => (json.startsWith('{') ? ifAny(membersOf(json).get(key)) : []),
    };
  if (index !== undefined)
    return { text, isPlural: false, pick: (json) => ifAny(itemsOf(json).at(Number(index))) };
  if (from !== undefined)
    return {
      text,
      isPlural: true,
      pick: (json) => itemsOf(json).slice(Number(from), to ? Number(to) : undefined),
    };
  return {
    text,
    isPlural: true,
    pick: (json) => (json.startsWith('{') ? [...membersOf(json).values()] : itemsOf(json)),
  };
}

function parsePath(path: string): Step[] {
  const rest = path.trim().replace(/^\$(?=[.[]|$)/, '');
  const steps = [...rest.matchAll(STEP)].map(toStep);
  const unread = rest.slice(steps.map(({ text }) => text).join('').length);
  if (unread !== '') {
    throw invalidParams(
      `The path cannot be read from ${JSON.stringify(shortened(unread, 40))} on. Its steps are .key, ["key"], [0], [2:5] and [*].`,
    );
  }
  if (steps.length > MOST_STEPS) throw invalidParams(`A path may have ${MOST_STEPS} steps at most.`);
  return steps;
}

/** A string that holds JSON is stepped into as that JSON. */
function opened(value: JsonText): JsonText {
  const text = asString(value);
  return text !== undefined && holdsJson(text) ? text.trim() : value;
}

/** The JSON at a path. After `[*]` or a slice, that is an array of all that matched. */
export function selectPath(json: JsonText, path: string): JsonText {
  let values = [json.trim()];
  let isPlural = false;
  let walked = '$';
  for (const step of parsePath(path)) {
    const [first] = values;
    values = values.flatMap((value) => step.pick(opened(value)));
    if (values.length === 0 && first !== undefined && !(step.isPlural && /^[[{]/.test(opened(first))))
      throw invalidParams(`${walked} has no ${step.text}. It is ${shortened(outlineOf(first), 1000)}`);
    isPlural ||= step.isPlural;
    walked += /^[.[]/.test(step.text) ? step.text : `.${step.text}`;
  }
  return isPlural ? `[${values.join(',')}]` : values.join('');
}
