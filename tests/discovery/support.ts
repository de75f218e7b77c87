import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@toolbus/testing';
import { textOf } from '../support/clients.ts';
import { fromRoot } from '../support/toolbus.ts';

export const SEARCH = { allow: ['*'], discovery: 'search' };

/** On NATS, the service that has the shared volume must be asked for. */
export const WITH_VOLUME = { 'browser-agent': 1 };

/** A server that lists these tools. Each returns its `result` argument. */
export function listingServer(name, tools, instructions = '') {
  const file = join(tempFolder(), 'tools.json');
  writeFileSync(file, JSON.stringify(tools.map((tool) => ({ inputSchema: { type: 'object' }, ...tool }))));
  const args = [fromRoot('tests/discovery/fixtures/listing-server.mjs'), file, instructions];
  return { name, command: process.execPath, args, era: 'legacy', instances: 'single' };
}

export const use = (client, name, args = {}, options?) =>
  client.callTool({ name, arguments: args }, undefined, options);

export const say = async (client, name, args?) => textOf(await use(client, name, args));

export const run = (client, code) => say(client, 'run_code', { code });

export const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));
