import { randomBytes } from 'node:crypto';
import { extname } from 'node:path';
import { unescape } from 'node:querystring';
import { CACHE } from './volume.ts';

export interface FileName {
  /** Any text: what a path cannot hold is replaced. */
  readonly stem: string;
  readonly extension: string;
}

const URI_START = 'saved-file:///';
export const FILE_URI_TEMPLATE = `${URI_START}${CACHE}/{user}/{name}`;

export const fileUri = (path: string): string => URI_START + encodeURI(path);

/** Leaves a path as it is. */
export const pathOfUri = (uri: string): string =>
  uri.startsWith(URI_START) ? unescape(uri.slice(URI_START.length)) : uri;

// 48 letters of 4 bytes and the rest of a name fit the 255 bytes that file systems allow.
const tidy = (text: string, length: number): string =>
  Array.from(text.slice(0, 2 * length).replaceAll(/[^\p{L}\p{M}\p{N}_-]+/gu, '-'))
    .slice(0, length)
    .join('');

export function uniqueName({ stem, extension }: FileName): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(/[-:]/g, '').replace('T', '_');
  return `${tidy(stem, 48)}_${time}_${randomBytes(5).toString('hex')}.${tidy(extension, 8) || 'bin'}`;
}

/** The name of the file, if the path is directly in this user's folder. Drafts start with a dot. */
export function nameIn(user: string, path: string): string | undefined {
  const start = `${CACHE}/${user}/`;
  const name = path.slice(start.length);
  return path.startsWith(start) && /^[^./\\\0][^/\\\0]{0,254}$/.test(name) ? name : undefined;
}

const MIME_TYPES = new Map([
  ['.json', 'application/json'],
  ['.md', 'text/markdown'],
  ['.txt', 'text/plain'],
  ['.csv', 'text/csv'],
  ['.tsv', 'text/tab-separated-values'],
  ['.html', 'text/html'],
  ['.xml', 'text/xml'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.pdf', 'application/pdf'],
  ['.zip', 'application/zip'],
]);

export const mimeTypeOf = (name: string): string =>
  MIME_TYPES.get(extname(name).toLowerCase()) ?? 'application/octet-stream';

export const isTextType = (mimeType: string): boolean =>
  mimeType.startsWith('text/') || mimeType === 'application/json';
