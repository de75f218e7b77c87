import type { StoreContract } from '@toolbus/contracts';
import type { Blocks } from './journal.ts';

/** A key's JSON value, undefined if it has none. Revisions rise across the whole bucket; 0 is "never written". */
export interface Revisioned {
  readonly value: unknown;
  readonly revision: number;
}

export interface BucketWatcher {
  /** Everything that the bucket holds: first, and again after any gap. */
  snapshot(values: ReadonlyMap<string, unknown>, revision: number): void;
  change(key: string, value: unknown, revision: number): void;
}

/** What an engine provides for one store. */
export interface Bucket {
  read(key: string): Promise<Revisioned>;
  /** Writes, or deletes for undefined. Resolves with the new revision, or undefined if `expected` is out of date. */
  write(key: string, value: unknown, expected: number): Promise<number | undefined>;
  /** Resolves after the first snapshot. */
  watch(watcher: BucketWatcher): Promise<void>;
}

export interface Storage {
  bucket(contract: StoreContract<unknown>): Promise<Bucket>;
  blocks(journal: string): Blocks;
  close(): Promise<void>;
}
