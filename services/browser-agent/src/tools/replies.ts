import { basename } from 'node:path';
import { fileUri, type SavedFile } from '@toolbus/user-files';
import { causeOf, clip, paginate } from '../text.ts';
import type { Block } from './tool.ts';

/** With the blocks around it, a reply stays under 8 KB. */
export const PAGE_BYTES = 5500;
const ECHO_BYTES = 600;
const PREVIEW_BYTES = 2000;
const UNSAVED_KIB = 256;

/** A fact that repeats an argument, which can be of any length. */
export const echo = (text: string): string => clip(text, ECHO_BYTES);

export const result = (text: string): string => `📋 **Result:** ${text}`;

export const preview = (text: string): string => `👀 **Preview:** ${clip(text, PREVIEW_BYTES)}`;

export const notes = (texts: readonly string[]): string[] =>
  texts.length > 0 ? [`ℹ️ ${texts.join('\n')}`] : [];

export function linkTo({ path, mimeType, size }: SavedFile): Block {
  const link = { type: 'resource_link', uri: fileUri(path), name: basename(path), mimeType, size } as const;
  return link;
}

export const notSaved = (error: unknown): string => `⚠️ Failed to save data: ${causeOf(error)}`;

/** The data itself, for when it could not be saved. */
export function unsavedData(json: string): string {
  const shown = clip(json, UNSAVED_KIB * 1024);
  return `📦 **Data${shown === json ? '' : ` (cut at ${UNSAVED_KIB} KiB)`}:** ${shown}`;
}

/** One page of a long text, and the way to the next. */
export function pageOf(text: string, number: number): string[] {
  const pages = paginate(text, PAGE_BYTES);
  if (number > Math.max(pages.length, 1))
    throw new Error(`There is no page ${number}. The last is ${Math.max(pages.length, 1)}.`);
  const more =
    number < pages.length
      ? [`➡️ Page ${number} of ${pages.length}. For more, pass page: ${number + 1}.`]
      : [];
  return [pages[number - 1] ?? '(nothing)', ...more];
}
