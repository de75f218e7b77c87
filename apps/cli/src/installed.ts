import { resolve } from 'node:path';

// Relative to the bundle, all of whose files are directly in dist/.
const beside = (path: string): string => resolve(import.meta.dirname, path);

export const installed = {
  installation: beside('.'),
  htmlWorker: beside('html-worker.js'),
  consoleFolder: beside('console'),
  codeWorker: beside('code-worker.js'),
  bundledGroups: beside('../tools'),
};
