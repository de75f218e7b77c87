import { ErrorCode, type StoreContract, ToolbusError, validate } from '@toolbus/contracts';
import * as z from 'zod';

/** The version of everything that we store. */
const FORMAT = 1;

const Stored = z.object({ format: z.int(), value: z.unknown() });

/** Through JSON, so that it compares equal to what is read back. */
export const toStored = (value: unknown): unknown =>
  value === undefined ? undefined : JSON.parse(JSON.stringify({ format: FORMAT, value }));

export function fromStored<Value>(
  contract: StoreContract<Value>,
  key: string,
  stored: unknown,
): Value | undefined {
  if (stored === undefined) return undefined;
  const what = `The stored record "${key}" in "${contract.name}"`;
  const { format, value } = validate(Stored, stored, `${what} is damaged`);
  if (format > FORMAT) {
    throw new ToolbusError(
      ErrorCode.Invalid,
      `${what} has format ${format}, and this version reads up to ${FORMAT}. Upgrade Toolbus.`,
    );
  }
  return validate(contract.value, value, `${what} is damaged`);
}
