import { fileURLToPath } from 'node:url';

// Relative to the bundle, all of whose files are directly in dist/.
const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const installed = { pluginWorker: beside('plugin-worker.mjs'), bundledGroups: beside('../tools') };
