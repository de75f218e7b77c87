import {
  type Field,
  fieldsOf,
  listJson,
  parseJson,
  type Tool,
  untypedField,
  valueJson,
} from '@toolbus/client';
import { readText } from '@toolbus/config-files';
import { ErrorCode, isRecord, type JsonText, limits, ToolbusError } from '@toolbus/contracts';
import { JsonObject } from '@toolbus/protocol';

const invalid = (message: string): ToolbusError => new ToolbusError(ErrorCode.Invalid, message);

async function readObject(given: string): Promise<JsonObject> {
  const text = given === '-' ? await readText('standard input', process.stdin, limits.messageBytes) : given;
  if (!isRecord(parseJson(text))) throw invalid('--args must be a JSON object, such as \'{"a": 1}\'.');
  return JsonObject.parse(text.trim());
}

function byKey(pairs: readonly string[]): Map<string, string[]> {
  const values = new Map<string, string[]>();
  for (const pair of pairs) {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (key === undefined || value === undefined) throw invalid(`Write "${pair}" as key=value.`);
    values.set(key, [...(values.get(key) ?? []), value]);
  }
  return values;
}

function toJson(field: Field, [first = '', ...more]: readonly string[]): JsonText {
  if (more.length === 0) return valueJson(field, first);
  if (field.type !== 'array') throw invalid(`"${field.name}" is given twice, and is not a list.`);
  return listJson(field.item ?? untypedField(field.name), [first, ...more]);
}

/** `key=value` pairs, on top of what `--args` gives. */
export async function readArguments(tool: Tool, pairs: readonly string[], args = '{}'): Promise<JsonText> {
  const fields = fieldsOf(tool.inputSchema);
  const values = await readObject(args);
  for (const [key, texts] of byKey(pairs)) {
    const field = fields.find(({ name }) => name === key);
    // Most servers would ignore a mistyped name, and run without it.
    if (!field && fields.length > 0)
      throw invalid(
        `${tool.name} has no argument "${key}". It takes ${fields.map(({ name }) => name).join(', ')}.`,
      );
    values.set(key, toJson(field ?? untypedField(key), texts));
  }
  return values.toString();
}
