import type { Turn } from '../sessions/session.ts';
import { askFrames } from './frames.ts';
import { type Line, toLines } from './snapshot-lines.ts';

const SNAPSHOT_MS = 15_000;

/** Also those that the page filled in itself, or that were typed key by key. */
export async function learnPasswords({ tab, session }: Turn): Promise<void> {
  const found = await askFrames(tab.page, (frame) => frame.evaluate(() => window.__toolbus?.passwords()));
  for (const password of found.flat()) if (typeof password === 'string') session.secrets.add(password);
}

/** Always of the whole page, because refs belong to the latest snapshot. */
export async function takeSnapshot(turn: Turn): Promise<Line[]> {
  const { tab, session, signal } = turn;
  const readTree = () => tab.page.ariaSnapshotJSON({ mode: 'ai', boxes: true, timeout: SNAPSHOT_MS, signal });
  const [first, marked] = await Promise.all([
    readTree(),
    askFrames(tab.page, (frame) => frame.evaluate(() => window.__toolbus?.markEditors())),
    learnPasswords(turn),
  ]);
  const tree = marked.includes(true) ? await readTree() : first;
  const viewport = { x: 0, y: 0, width: 0, height: 0, ...tab.page.viewportSize() };
  const lines = toLines(tree, viewport, session.secrets.mask);
  tab.seen = { url: tab.page.url(), lines };
  return lines;
}
