// Tries one thing, and says what came of it. It serves as a plugin group, as a child of one, and as a stdio server.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';

const actions = {
  read: (path) => readFileSync(path, 'utf8'),
  write: (path) => writeFileSync(path, 'written') ?? 'written',
  env: (name) => process.env[name] ?? 'unset',
  fetch: async (url) => (await fetch(url)).text(),
  http: (url) =>
    new Promise((resolve, reject) => get(url, (response) => resolve(text(response))).on('error', reject)),
  // As curl and Python do.
  proxy: (url) =>
    new Promise((resolve, reject) => {
      const through = process.env.http_proxy ?? url;
      get(through, { path: url }, (response) =>
        response.statusCode === 200
          ? resolve(text(response))
          : reject(new Error(`HTTP ${response.statusCode}`)),
      ).on('error', reject);
    }),
  environments: (marker) => {
    const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
    return pids.some((pid) => readFileSync(`/proc/${pid}/environ`, 'utf8').includes(marker))
      ? 'found'
      : 'not found';
  },
};

async function Try({ action, target, inChild }) {
  if (inChild)
    return (await promisify(execFile)(process.execPath, [import.meta.filename, action, target])).stdout;
  try {
    return await actions[action](target);
  } catch (error) {
    return `refused: ${error.cause?.message ?? error.message}`;
  }
}

export default { Try };

if (process.argv[2] === 'serve') {
  const results = {
    initialize: () => ({
      protocolVersion: '2025-11-25',
      capabilities: { tools: {} },
      serverInfo: { name: 'probe', version: '1' },
    }),
    'tools/list': () => ({ tools: [{ name: 'Try', inputSchema: { type: 'object' } }] }),
    'tools/call': async (params) => ({ content: [{ type: 'text', text: await Try(params.arguments) }] }),
  };
  for await (const line of createInterface(process.stdin)) {
    const { id, method, params } = JSON.parse(line);
    if (id !== undefined)
      console.log(JSON.stringify({ jsonrpc: '2.0', id, result: (await results[method]?.(params)) ?? {} }));
  }
} else if (process.argv[1] === import.meta.filename) {
  process.stdout.write(await Try({ action: process.argv[2], target: process.argv[3] }));
}
