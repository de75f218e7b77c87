import { mkdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { digest } from '@toolbus/secrets';
import { npmCacheOf, prepareNpmCache } from './npm-cache.ts';

/** What a program needs in order to run and reach the network as the machine is set up to. Nothing else is passed on. */
const INHERITED = new RegExp(
  '^(PATH|LANG|LC_\\w+|TZ|TERM|USER|LOGNAME|SHELL|(HTTPS?|NO|ALL)_PROXY' +
    '|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE' +
    '|npm_config_(registry|userconfig)|UV_(DEFAULT_INDEX|INDEX_URL|CACHE_DIR|PYTHON_INSTALL_DIR|NATIVE_TLS))$',
  'i',
);

/** The rest name files that it cannot see, or may hold credentials. */
const INHERITED_WHEN_CONFINED = /^(PATH|LANG|LC_\w+|TZ)$/;

/** With a HOME of their own, package runners and version managers would find nothing, and download it all again. */
function toolchainFolders(home: string): Record<string, string> {
  return {
    npm_config_userconfig: join(home, '.npmrc'),
    UV_CACHE_DIR: join(home, '.cache/uv'),
    UV_PYTHON_INSTALL_DIR: join(home, '.local/share/uv/python'),
    // uv looks here for its system-wide settings, which is the one way to name a file that may not exist.
    XDG_CONFIG_DIRS: `${join(home, '.config')}:/etc/xdg`,
  };
}

const SHARED = 'shared';

export interface InstanceFolders {
  readonly home: string;
  readonly temp: string;
}

/** Short, because programs put sockets in them, and a socket's path is limited to about 100 bytes. */
export const sourceFolder = (dataDir: string, source: string): string =>
  join(dataDir, 'homes', digest(source).slice(0, 12));

export async function makeInstanceFolders(
  dataDir: string,
  source: string,
  isConfined: boolean,
  user = SHARED,
): Promise<InstanceFolders> {
  const home = join(sourceFolder(dataDir, source), user);
  const temp = join(home, 'tmp');
  await mkdir(temp, { recursive: true, mode: 0o700 });
  await prepareNpmCache(home, join(sourceFolder(dataDir, source), SHARED), isConfined);
  return { home, temp };
}

export function serverEnvironment(
  { home, temp }: InstanceFolders,
  isConfined: boolean,
): Record<string, string> {
  const inherited = Object.entries(process.env).flatMap(([name, value]): [string, string][] =>
    (isConfined ? INHERITED_WHEN_CONFINED : INHERITED).test(name) && value !== undefined
      ? [[name, value]]
      : [],
  );
  return {
    ...(!isConfined && toolchainFolders(homedir())),
    ...Object.fromEntries(inherited),
    npm_config_cache: npmCacheOf(home),
    HOME: home,
    TMPDIR: temp,
  };
}
