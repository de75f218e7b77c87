import { isTextType, pathOfUri, wholeCharacters } from '@toolbus/user-files';
import * as z from 'zod';
import { counted, head } from '../text.ts';
import { linkTo, PAGE_BYTES, pageOf } from './replies.ts';
import { defineTool, PageNumber } from './tool.ts';

const MAX_LENGTH = 1_000_000;

export const readSavedFile = defineTool({
  name: 'read_saved_file',
  description: 'Read part of one of your saved files. With no path, list them.',
  isReadOnly: true,
  input: {
    path: z.string().optional(),
    offset: z.int().min(0).max(1e10).default(0).describe('In bytes'),
    length: z.int().min(4).max(MAX_LENGTH).optional(),
    page: PageNumber.describe('Of the list'),
  },
  async run({ path, offset, length, page }, { files, user }) {
    if (path === undefined) {
      const lines = (await files.list(user)).map((file) => `${file.path} (${file.size} bytes)`);
      return [`✅ ${counted(lines.length, 'saved file')}, newest first`, ...pageOf(lines.join('\n'), page)];
    }
    const { bytes, ...file } = await files.read(user, pathOfUri(path), offset, (length ?? PAGE_BYTES) + 1);
    if (offset > file.size)
      throw new Error(`The offset is past the end of the file, which has ${file.size} bytes.`);
    if (!isTextType(file.mimeType) && bytes.includes(0))
      return [`✅ ${file.path} is not text but ${file.size} bytes of ${file.mimeType}`, linkTo(file)];

    // Escaping makes text longer, so the default is measured as the reply will hold it.
    const fitting = length ?? Math.min(PAGE_BYTES, Buffer.byteLength(head(bytes.toString(), PAGE_BYTES)));
    const { text, end } = wholeCharacters(bytes, fitting);
    const next = offset + end;
    return [
      `✅ Bytes ${offset} to ${next} of ${file.size}`,
      text,
      ...(next < file.size ? [`➡️ For more, pass offset: ${next}.`] : []),
    ];
  },
});

export const deleteSavedFile = defineTool({
  name: 'delete_saved_file',
  description: 'Delete one of your saved files.',
  input: { path: z.string() },
  async run({ path }, { files, user }) {
    await files.delete(user, pathOfUri(path));
    return [`✅ Deleted ${path}`];
  },
});
