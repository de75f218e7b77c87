import { clipped } from '@toolbus/audit';
import { type Difference, isRecord } from '@toolbus/contracts';
import { digest } from '@toolbus/secrets';
import diff from 'microdiff';
import { stringify } from 'safe-stable-stringify';

const AUDITED_FIELDS = 50;
const AUDITED_LENGTH = 1500;

/** With no prototypes, or a property named "valueOf" would pass for one that was always there. */
function parse(definition: string): Record<string, unknown> {
  const parsed: unknown = JSON.parse(definition, (_, value: unknown) =>
    isRecord(value) ? Object.setPrototypeOf(value, null) : value,
  );
  return isRecord(parsed) ? parsed : {};
}

/** The order of keys is no change. */
export const hashOf = (definition: string): string =>
  `sha256:${digest(stringify(JSON.parse(definition)) ?? '')}`;

export const differences = (before = '{}', after = '{}'): Difference[] =>
  diff(parse(before), parse(after), { cyclesFix: false }).map((change) => ({
    path: change.path.join('.'),
    before: 'oldValue' in change ? JSON.stringify(change.oldValue) : undefined,
    after: 'value' in change ? JSON.stringify(change.value) : undefined,
  }));

/** As much as one audit record can hold. */
export const abridged = (all: readonly Difference[]): Difference[] =>
  all.slice(0, AUDITED_FIELDS).map(({ path, before, after }) => ({
    path: clipped(path, 200),
    before: before && clipped(before, AUDITED_LENGTH),
    after: after && clipped(after, AUDITED_LENGTH),
  }));
