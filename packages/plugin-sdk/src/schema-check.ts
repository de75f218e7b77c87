import { Ajv, type ErrorObject } from 'ajv';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';

const MAX_FAULTS = 20;

/** JSON Schema asks for Unicode patterns, but many that JavaScript accepts are not valid as such. */
function toRegExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

// MCP schemas carry keywords of their own, and JSON Schema says to ignore what is not known.
const options = {
  allErrors: true,
  strict: false,
  useDefaults: true,
  addUsedSchema: false,
  logger: false,
  code: { regExp: Object.assign(toRegExp, { code: 'toRegExp' }) },
} as const;

let modern: Ajv2020 | undefined;
let draft7: Ajv | undefined;

function withFormats<Validator extends Ajv | Ajv2020>(ajv: Validator): Validator {
  addFormats.default(ajv);
  return ajv;
}

/** A failed "if" only repeats that its branch failed. */
const isCause = ({ keyword }: ErrorObject): boolean => keyword !== 'if';

function describe({ instancePath, keyword, params, message }: ErrorObject): string {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  if (keyword === 'required')
    return `Missing required parameter: ${[...path, params.missingProperty].join('.')}`;
  if (keyword === 'additionalProperties')
    return `Unknown parameter: ${[...path, params.additionalProperty].join('.')}`;
  const allowed = keyword === 'enum' ? `: ${JSON.stringify(params.allowedValues)}` : '';
  return `${path.join('.') || 'The value'} ${message}${allowed}`;
}

/** The check returns what is wrong with a value, field by field, and fills in the schema's defaults. */
export function compileCheck(schema: Record<string, unknown>): (value: unknown) => string | undefined {
  const { $schema, ...rest } = schema;
  const isDraft = typeof $schema === 'string' && $schema.includes('draft-0');
  const ajv = isDraft
    ? (draft7 ??= withFormats(new Ajv(options)))
    : (modern ??= withFormats(new Ajv2020(options)));
  const validate = ajv.compile(rest);
  return (value) =>
    validate(value)
      ? undefined
      : [...new Set(validate.errors?.filter(isCause).slice(0, MAX_FAULTS).map(describe))].join('; ');
}
