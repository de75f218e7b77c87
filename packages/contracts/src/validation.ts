import type { z } from 'zod';
import { ErrorCode, ToolbusError } from './errors.ts';

const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

const typeNames: Record<string, string> = {
  record: 'an object',
  int: 'a whole number',
  boolean: 'true or false',
};

/** Words each rule so that it reads on from the field's name. */
export const plainRules: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined
        ? 'is required'
        : `must be ${typeNames[issue.expected] ?? withArticle(issue.expected)}`;
    case 'invalid_value':
      return `must be one of ${issue.values.map((value) => JSON.stringify(value)).join(', ')}`;
    case 'unrecognized_keys':
      return 'is not a known setting';
    case 'too_small':
      return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'must not be empty';
    case 'too_big':
      return `must be at most ${issue.maximum}${issue.origin === 'string' ? ' characters' : ''}`;
    case 'invalid_key':
      return issue.issues[0]?.message;
    default:
      return undefined;
  }
};

export function pathOf(issue: z.core.$ZodIssue): (string | number)[] {
  const path = issue.path.filter((step) => typeof step !== 'symbol');
  return issue.code === 'unrecognized_keys' ? [...path, ...issue.keys.slice(0, 1)] : path;
}

export function describeIssue(issue: z.core.$ZodIssue): string {
  const field = pathOf(issue)
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : index === 0 ? step : `.${step}`))
    .join('');
  return `${field === '' ? 'the value' : `"${field}"`} ${issue.message}`;
}

/** Parses a user's input, or throws an error that names each wrong field and its rule. */
export function validate<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  what: string,
  code: number = ErrorCode.Invalid,
): Value {
  const parsed = schema.safeParse(input, { error: plainRules });
  if (parsed.success) return parsed.data;
  throw new ToolbusError(code, `${what}: ${parsed.error.issues.slice(0, 10).map(describeIssue).join('; ')}.`);
}
