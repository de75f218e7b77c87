import {
  clickElement,
  handleDialog,
  inputText,
  navigateUrl,
  pressKey,
  uploadFile,
  waitFor,
} from './actions.ts';
import { crawlPage } from './crawl.ts';
import { extractData } from './extract.ts';
import { deleteSavedFile, readSavedFile } from './files.ts';
import { readPage, snapshotPage, takeScreenshot } from './reading.ts';
import { closeSession, createSession, listSessions, manageTabs } from './sessions.ts';
import type { Tool } from './tool.ts';

export const tools: readonly Tool[] = [
  createSession,
  navigateUrl,
  clickElement,
  inputText,
  extractData,
  crawlPage,
  snapshotPage,
  readPage,
  pressKey,
  waitFor,
  handleDialog,
  manageTabs,
  takeScreenshot,
  uploadFile,
  readSavedFile,
  deleteSavedFile,
  listSessions,
  closeSession,
];
