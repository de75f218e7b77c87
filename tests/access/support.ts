import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@toolbus/testing';
import { onTestFinished } from 'vitest';
import { modernHeaders, modernMeta } from '../support/raw-http.ts';
import { fromRoot } from '../support/toolbus.ts';

export const NO_SECRETS = { allow: ['source:vault'], deny: ['vault_secret', 'vault://secret/*'] };

export const TWO_OF_EACH = { transport: 2, dispatcher: 2 };

export function vaultServer(overrides = {}) {
  const folder = tempFolder();
  const [receipts, toolsFile] = [join(folder, 'receipts'), join(folder, 'tools.json')];
  writeFileSync(receipts, '');
  const args = [fromRoot('tests/access/fixtures/vault.mjs'), receipts, toolsFile];
  return {
    entry: {
      name: 'vault',
      command: process.execPath,
      args,
      era: 'legacy',
      instances: 'single',
      ...overrides,
    },
    received: () => readFileSync(receipts, 'utf8').split('\n').filter(Boolean),
    offer: (...tools) => writeFileSync(toolsFile, JSON.stringify(tools)),
  };
}

export const auditOf = async (gateway, query = '', key = gateway.key) =>
  (await gateway.api('GET', `/audit?${query}`, undefined, key)).body.records;

/** Opens an event stream, and tells what it has carried and whether it has closed. */
export async function openStream(url, key, { headers, ...init }: any = {}) {
  const hangUp = new AbortController();
  onTestFinished(() => hangUp.abort());
  const response: any = await fetch(url, {
    headers: { authorization: `Bearer ${key}`, accept: 'application/json, text/event-stream', ...headers },
    signal: hangUp.signal,
    ...init,
  });
  const stream = { status: response.status, text: '', isClosed: false };
  void response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (chunk: string) => void (stream.text += chunk) }))
    .catch(() => {})
    .then(() => (stream.isClosed = true));
  return stream;
}

export const openListen = (url, key, notifications) =>
  openStream(url, key, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...modernHeaders('subscriptions/listen') },
    body: JSON.stringify({
      jsonrpc: '2.0',
      id: 1,
      method: 'subscriptions/listen',
      params: { notifications, _meta: modernMeta() },
    }),
  });
