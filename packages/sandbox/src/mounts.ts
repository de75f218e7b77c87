import { realpathSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { INSIDE } from './inside/paths.ts';

const SCRATCH_BYTES = 256 * 1024 * 1024;

/** What any program needs in order to run. /etc is not among them whole, as it holds the machine's secrets. */
const SYSTEM = [
  ...['usr', 'bin', 'sbin', 'lib', 'lib32', 'lib64', 'nix/store'].map((name) => `/${name}`),
  ...[
    'alternatives',
    'ld.so.cache',
    'localtime',
    'fonts',
    'ssl/certs',
    'ssl/cert.pem',
    'ssl/openssl.cnf',
    'pki/tls/certs',
    'pki/ca-trust',
  ].map((name) => `/etc/${name}`),
  process.execPath,
  join(dirname(process.execPath), '../lib'),
];

export interface Mount {
  readonly path: string;
  /** Where it is on the host, if elsewhere. */
  readonly from?: string;
  readonly writable?: boolean;
  /** If it is a link, it shows as one: a program finds its own files by where it really is. */
  readonly keepLink?: boolean;
  readonly linkTo?: string;
}

export interface FileView {
  /** All that it sees besides the system's programs. Without them, it sees the whole machine. */
  readonly granted?: readonly Mount[];
  /** Out of sight whatever is granted. */
  readonly hidden: readonly string[];
  /** Never writable, whatever is granted. */
  readonly readOnly: readonly string[];
  /** Made, empty, if nothing else provides it. */
  readonly cwd: string;
  /** Mounted last, so that they show even inside what is hidden. */
  readonly own: readonly Mount[];
}

export const isInside = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

const exists = (path: string): boolean => statSync(path, { throwIfNoEntry: false }) !== undefined;

const bind = ({ path, from = path, writable, linkTo }: Mount): string[] =>
  linkTo === undefined ? [writable ? '--bind' : '--ro-bind', from, path] : ['--symlink', linkTo, path];

/** Each place in the sandbox where a path of the host shows. A grant may reach it through a symbolic link. */
function appearancesOf(path: string, granted: readonly Mount[] | undefined): string[] {
  if (!exists(path)) return [];
  const real = realpathSync(path);
  if (!granted) return [real];
  return granted.flatMap((mount) => {
    const source = realpathSync(mount.from ?? mount.path);
    if (isInside(real, source)) return [join(mount.path, real.slice(source.length))];
    return isInside(source, real) ? [mount.path] : [];
  });
}

const outerFirst = (mounts: readonly Mount[]): Mount[] =>
  mounts.toSorted((a, b) => a.path.length - b.path.length);

/** In the order of mounting: an outer folder would cover an inner one. */
function withSystem(granted: readonly Mount[] | undefined): Mount[] | undefined {
  const all =
    granted &&
    outerFirst([...SYSTEM.map((path): Mount => ({ path })), ...granted].filter(({ path }) => exists(path)));
  const placed = all?.flatMap((mount) => {
    const outer = all.find(({ path }) => path !== mount.path && isInside(mount.path, path));
    const real = realpathSync(mount.path);
    if (!outer)
      return mount.keepLink && real !== mount.path
        ? [{ path: real }, { path: mount.path, linkTo: real }]
        : mount;
    const outerReal = realpathSync(outer.path);
    if (isInside(real, outerReal))
      return { ...mount, from: real, path: join(outer.path, real.slice(outerReal.length)) };
    // A link that leads out. Where the process can write, it may have made that link itself.
    return outer.writable ? [] : { ...mount, path: real };
  });
  return placed && outerFirst(placed);
}

/** What must be covered up, as the sandbox names it. */
export function masksFor({ granted, hidden }: FileView): { folders: string[]; files: string[] } {
  const masked = [...new Set(hidden.flatMap((path) => appearancesOf(path, withSystem(granted))))];
  const folders = masked.filter((path) => statSync(path).isDirectory());
  return { folders, files: masked.filter((path) => !folders.some((folder) => isInside(path, folder))) };
}

export function mountArguments(view: FileView): string[] {
  const granted = withSystem(view.granted);
  const masks = masksFor(view);
  const guarded = view.readOnly.flatMap((path) =>
    appearancesOf(
      path,
      granted?.filter(({ writable }) => writable),
    ),
  );
  return [
    ...(granted ? [...granted.flatMap(bind), '--dev', '/dev'] : ['--dev-bind', '/', '/']),
    '--proc',
    '/proc',
    ...guarded.flatMap((path) => bind({ path })),
    ...masks.folders.flatMap((folder) => ['--tmpfs', folder]),
    ...masks.files.flatMap((path) => bind({ path, from: '/dev/null' })),
    ...(granted ? ['--size', String(SCRATCH_BYTES), '--tmpfs', INSIDE.scratch] : []),
    ...view.own.flatMap(bind),
    '--dir',
    view.cwd,
    // Or a write outside the grants would seem to work, and be lost.
    ...[...masks.folders, ...(granted ? ['/dev', '/'] : [])].flatMap((folder) => ['--remount-ro', folder]),
  ];
}
