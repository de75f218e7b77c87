import { ErrorCode, isRecord, type JsonText, ToolbusError } from '@toolbus/contracts';
import type { JsonObject } from './json-object.ts';

export const ELICIT = 'elicitation/create';
export const SAMPLE = 'sampling/createMessage';
export const LIST_ROOTS = 'roots/list';

/** The capability that a question needs, and the mode of it. */
function needOf(method: string, params: JsonObject | undefined): [capability: string, mode?: string] {
  if (method === ELICIT) return ['elicitation', params?.string('mode') ?? 'form'];
  if (method === SAMPLE) return params?.has('tools') ? ['sampling', 'tools'] : ['sampling'];
  return [method === LIST_ROOTS ? 'roots' : method];
}

/** The error to give instead of passing a client a question, or a mode of one, that it did not declare. */
export function refusalOfQuestion(
  capabilities: JsonText,
  method: string,
  params: JsonObject | undefined,
): ToolbusError | undefined {
  const [capability, mode] = needOf(method, params);
  const all: unknown = JSON.parse(capabilities);
  const declared = isRecord(all) && Object.hasOwn(all, capability) ? all[capability] : undefined;
  if (isRecord(declared)) {
    // Before modes existed, `elicitation: {}` meant forms.
    if (mode === undefined || Object.hasOwn(declared, mode) || (mode === 'form' && !('url' in declared)))
      return undefined;
  }
  const need = mode === undefined || mode === 'form' ? capability : `${capability}.${mode}`;
  return new ToolbusError(
    ErrorCode.MissingClientCapability,
    `The server needs the client capability "${need}", which this client did not declare.`,
    { requiredCapabilities: { [capability]: mode === undefined ? {} : { [mode]: {} } } },
  );
}
