import { type FSWatcher, realpathSync, type Stats, unwatchFile, watch, watchFile } from 'node:fs';
import { basename, dirname } from 'node:path';

const POLL_MS = 100;

/**
 * Tells when another file takes this one's place. Change events say so at once, but go deaf when the folder itself is
 * replaced; polling notices that, and starts them again. Returns the way to stop.
 */
export function watchReplacements(file: string, onReplaced: () => void): () => void {
  let watchers: FSWatcher[] = [];

  function listen(): void {
    for (const watcher of watchers) watcher.close();
    watchers = [];
    try {
      for (const path of new Set([file, realpathSync(file)])) {
        const watcher = watch(
          dirname(path),
          (event, name) => event === 'rename' && name === basename(path) && onReplaced(),
        );
        watchers.push(watcher.on('error', () => {}));
      }
    } catch {
      // It is not there, for now or on this host.
    }
  }

  function onPoll(current: Stats, previous: Stats): void {
    if (current.ino === previous.ino && current.birthtimeMs === previous.birthtimeMs) return;
    listen();
    onReplaced();
  }

  listen();
  watchFile(file, { interval: POLL_MS, persistent: false }, onPoll);
  return () => {
    unwatchFile(file, onPoll);
    for (const watcher of watchers) watcher.close();
  };
}
