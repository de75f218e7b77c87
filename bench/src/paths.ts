import { join } from 'node:path';

// The bundle, in bench/dist, is as deep as this file.
const fromRoot = (path: string): string => join(import.meta.dirname, '../..', path);

export const TOOLBUS = fromRoot('dist/toolbus.js');
export const ECHO_SERVER = fromRoot('bench/dist/echo-server.js');
export const CATALOG_SERVER = fromRoot('bench/dist/discovery/catalog-server.js');
export const WIDE_SERVER = fromRoot('bench/dist/wide/server.js');
export const PEERS = fromRoot('.cache/peers');
