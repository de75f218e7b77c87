import * as z from 'zod';
import { Caller } from './callers.ts';
import { defineRequest } from './define.ts';
import { Payload } from './payload.ts';

export const FileSettings = z.strictObject({
  directory: z
    .string()
    .min(1)
    .optional()
    .describe('The shared volume. By default, "files" in the data folder.'),
  keepDays: z.number().positive().default(30).describe('How long a saved file is kept.'),
  quotaMiB: z.number().positive().default(1024).describe('What one user may keep.'),
});
export type FileSettings = z.infer<typeof FileSettings>;

/** One piece of a user's saved file, for a replica that need not have the shared volume. */
export const readSavedFile = defineRequest({
  subject: 'files.read',
  servedBy: 'browser-agent',
  request: z.object({ user: z.string(), path: z.string(), offset: z.int().min(0) }),
  /** `size` is that of the whole file, and `body` is base64. */
  reply: z.object({ size: z.number(), mimeType: z.string(), body: z.string() }),
});

export const SavedFileInfo = z.object({
  path: z.string().describe('It downloads from /files/{path}.'),
  size: z.number(),
  mimeType: z.string(),
  savedAt: z.string(),
});
export type SavedFileInfo = z.infer<typeof SavedFileInfo>;

export const listSavedFiles = defineRequest({
  subject: 'files.list',
  servedBy: 'browser-agent',
  request: z.object({ user: z.string() }),
  reply: z.array(SavedFileInfo),
});

export const deleteSavedFile = defineRequest({
  subject: 'files.delete',
  servedBy: 'browser-agent',
  request: z.object({ user: z.string(), path: z.string() }),
  reply: z.object({}),
});

/** Saves JSON as a new file of the user's, for a replica that need not have the shared volume. */
export const saveJsonFile = defineRequest({
  subject: 'files.save-json',
  servedBy: 'browser-agent',
  request: z.object({ user: z.string(), stem: z.string(), body: Payload }),
  reply: z.object({ path: z.string(), size: z.number(), mimeType: z.string() }),
});

/** Checks and records a download, and returns its first piece. */
export const startDownload = defineRequest({
  subject: 'dispatcher.start-download',
  servedBy: 'dispatcher',
  request: z.object({ caller: Caller, path: z.string(), client: z.string().optional(), isHead: z.boolean() }),
  reply: readSavedFile.reply,
});

/** Those of the caller's files that their profiles let them read. */
export const listUsableFiles = defineRequest({
  subject: 'dispatcher.list-files',
  servedBy: 'dispatcher',
  request: z.object({ caller: Caller }),
  reply: listSavedFiles.reply,
});

/** Deletes one of the caller's files, if their profiles let them. */
export const deleteUsableFile = defineRequest({
  subject: 'dispatcher.delete-file',
  servedBy: 'dispatcher',
  request: z.object({ caller: Caller, path: z.string() }),
  reply: deleteSavedFile.reply,
});
