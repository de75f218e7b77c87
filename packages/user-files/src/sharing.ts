import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { coalesced } from '@toolbus/async';

const CHECK_MS = 2000;
/** A replica that has just joined has yet to leave its mark. */
const CHECKS_BEFORE_ALARM = 3;

interface Sharing {
  readonly own: string;
  /** All that should have the volume, this one included. */
  readonly replicas: () => readonly string[];
  readonly volume: () => string;
  /** Hears of the replicas that have another volume, whenever they change. */
  readonly onChange: (apart: readonly string[]) => void;
}

/** Each replica leaves a mark on its volume and looks for the others'. Returns the way to stop. */
export function watchSharing({ own, replicas, volume, onChange }: Sharing): () => void {
  let misses = new Map<string, number>();
  let told = '';

  async function unmarked(others: readonly string[]): Promise<string[]> {
    if (others.length === 0) return [];
    const folder = join(volume(), '.replicas');
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFile(join(folder, own), '');
    const marks = await readdir(folder);
    for (const mark of marks)
      if (mark !== own && !others.includes(mark)) await rm(join(folder, mark), { force: true });
    return others.filter((other) => !marks.includes(other));
  }

  const check = coalesced(async () => {
    const others = replicas().filter((replica) => replica !== own);
    // A volume that cannot be written is not shared either.
    const missing = await unmarked(others).catch(() => others);
    misses = new Map(missing.map((replica) => [replica, (misses.get(replica) ?? 0) + 1]));
    const apart = missing.filter((replica) => (misses.get(replica) ?? 0) >= CHECKS_BEFORE_ALARM).toSorted();
    if (apart.join() === told) return;
    told = apart.join();
    onChange(apart);
  });

  const timer = setInterval(() => void check(), CHECK_MS);
  return () => clearInterval(timer);
}
