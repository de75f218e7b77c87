import { readFile, stat } from 'node:fs/promises';
import { parse } from 'node:path';
import { within } from '@toolbus/async';
import { MiB } from '@toolbus/contracts';
import type { SavedFile, UserFiles } from '@toolbus/user-files';
import type { Download } from 'playwright-core';
import { OwnError } from './secrets.ts';

const MAX_MIB = 256;
const MAX_SECONDS = 120;

export async function saveDownload(
  download: Download,
  fileName: string,
  files: UserFiles,
  user: string,
): Promise<SavedFile> {
  try {
    const location = await within(MAX_SECONDS * 1000, download.path());
    if (location === undefined) throw new OwnError(`it took over ${MAX_SECONDS} s.`);
    if ((await stat(location)).size > MAX_MIB * MiB) throw new OwnError(`it is over ${MAX_MIB} MiB.`);
    const { name, ext } = parse(fileName);
    return await files.save(user, { stem: name, extension: ext.slice(1) }, await readFile(location));
  } finally {
    await download
      .cancel()
      .then(() => download.delete())
      .catch(() => {});
  }
}
