import * as z from 'zod';

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** `schema.parse`, compiled on first use, as every message of every call is checked. */
export function check<Value>(schema: z.ZodType<Value>, message: unknown): Value {
  let quick = compiled.get(schema);
  if (!quick) compiled.set(schema, (quick = z.compile(schema)));
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it is this schema's own copy
  return quick.parse(message) as Value;
}
