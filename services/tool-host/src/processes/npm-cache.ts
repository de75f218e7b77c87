import { existsSync } from 'node:fs';
import { constants, cp, mkdir, readdir, rename, rm, symlink } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** npm writes this last. */
const INSTALLED = 'node_modules/.package-lock.json';

export const npmCacheOf = (home: string): string => join(home, '.npm');

async function copyInstalls(from: string, to: string): Promise<void> {
  for (const name of await readdir(from).catch(() => [])) {
    if (existsSync(join(to, name)) || !existsSync(join(from, name, INSTALLED))) continue;
    const draft = join(to, `${name}.draft`);
    await cp(join(from, name), draft, {
      recursive: true,
      verbatimSymlinks: true,
      mode: constants.COPYFILE_FICLONE,
    });
    await rename(draft, join(to, name)).catch(() => rm(draft, { recursive: true, force: true }));
  }
}

/**
 * Gives an instance its own place for what `npx` installs, since servers keep state beside their code. It still starts
 * warm: downloads are shared with the machine, and a user's first install is copied from the instance that takes no calls.
 */
export async function prepareNpmCache(home: string, sharedHome: string, isConfined: boolean): Promise<void> {
  const cache = npmCacheOf(home);
  const downloads = join(process.env.npm_config_cache ?? npmCacheOf(homedir()), '_cacache');
  await mkdir(cache, { recursive: true });
  if (isConfined) {
    // It cannot see the machine's, so a link from before it was confined would lead nowhere.
    await rm(join(cache, '_cacache')).catch(() => {});
  } else {
    await mkdir(downloads, { recursive: true })
      .then(() => symlink(downloads, join(cache, '_cacache')))
      .catch(() => {});
  }
  // A confined server could have left links there that lead anywhere.
  if (home !== sharedHome && !isConfined)
    await copyInstalls(join(npmCacheOf(sharedHome), '_npx'), join(cache, '_npx')).catch(() => {});
}
