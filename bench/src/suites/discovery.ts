import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { JsonObject, MetaKey, MODERN, modernHeaders } from '@toolbus/protocol';
import type { Contender, Entrant } from '../contenders/contender.ts';
import { launch } from '../contenders/gateway.ts';
import { embedded, onNats } from '../contenders/toolbus.ts';
import { captureCatalogs, fetchServers } from '../discovery/catalogs.ts';
import queries from '../discovery/queries.json' with { type: 'json' };
import { missedQueries } from '../discovery/relevance.ts';
import { Connection, headerLines } from '../load/connection.ts';
import { type Endpoint, openSession } from '../load/session.ts';
import { CATALOG_SERVER } from '../paths.ts';
import { HOST } from '../processes.ts';
import { median, percentile } from '../statistics.ts';
import { inTurns, rowOf, type Run, type Scenario } from './scenario.ts';

const TOOLS = 5000;
const START_TRIES = 300;
const META = { [MetaKey.protocolVersion]: MODERN, [MetaKey.clientCapabilities]: {} };

async function admin({ port, headers }: Endpoint, method: string, path: string, body: object): Promise<void> {
  const response = await fetch(`http://${HOST}:${port}/api${path}`, {
    method,
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function measure(contender: Contender, run: Run, toolsFile: string) {
  const gateway = await launch(contender, contender.setups[0], run);
  try {
    const { endpoint } = gateway;
    using connection = await Connection.open(endpoint.port);
    using echoing = await Connection.open(endpoint.port);
    async function ask(path: string, method: string, name?: string, args?: object): Promise<string> {
      const accept = 'application/json, text/event-stream';
      const headers = headerLines({ ...endpoint.headers, accept, ...modernHeaders(MODERN, method, name) });
      const request = { jsonrpc: '2.0', id: 1, method, params: { name, arguments: args, _meta: META } };
      return (await connection.post(path, headers, JSON.stringify(request))).body;
    }
    async function call(name: string, args: object, expected: string): Promise<void> {
      const reply = await ask('/profiles/lean/mcp', 'tools/call', name, args);
      if (!reply.includes(expected)) throw new Error(`Wrong reply from ${name}: ${reply.slice(0, 300)}`);
    }

    const codeLimits = { seconds: run.seconds };
    const lean = {
      allow: ['source:all'],
      discovery: 'search',
      codeMode: true,
      codeLimits,
      setAsideAboveKiB: 32,
    };
    await admin(endpoint, 'PUT', '/profiles/lean', lean);
    const server = {
      name: 'all',
      command: process.execPath,
      args: [CATALOG_SERVER, toolsFile],
      era: 'legacy',
    };
    await admin(endpoint, 'POST', '/servers', server);
    let plain = '';
    for (let tries = 0; !(plain = await ask('/mcp', 'tools/list')).includes('"all_'); tries++) {
      if (tries === START_TRIES) throw new Error('The tools did not reach the catalog.');
      await sleep(100);
    }

    const search = (query: string) => timed(() => call('search_tools', { query }, 'all_'));
    const first = await search('read a file');
    const searches: number[] = [];
    for (const query of Object.keys({ ...queries.tuning, ...queries.heldOut }))
      searches.push(await search(query));

    const echo = await openSession(endpoint, MODERN);
    async function echoesDuring(work: Promise<unknown>): Promise<number[]> {
      const state = { isOver: false };
      const over = work.finally(() => (state.isOver = true));
      const times: number[] = [];
      while (!state.isOver) times.push(await timed(() => echo(echoing, 'hello')));
      await over;
      return times;
    }
    await echoesDuring(sleep(run.seconds * 1000)); // To warm up.
    const idle = await echoesDuring(sleep(run.seconds * 1000));
    const loop = await echoesDuring(call('run_code', { code: 'for (;;);' }, 'did not end'));
    const hog = await echoesDuring(call('run_code', { code: 'for (const a = [];;) a.push({});' }, 'ran out'));

    return {
      'bytes in the plain list': plain.length,
      'bytes in the list under search': (await ask('/profiles/lean/mcp', 'tools/list')).length,
      'ms for the first search': first,
      'ms for a search, median': median(searches),
      'ms for a search, p90': percentile(searches, 90),
      'ms for an empty script': await timed(() => call('run_code', { code: 'return 6 * 7' }, '"42"')),
      'ms for an echo, median': median(idle),
      'ms for an echo, p99': percentile(idle, 99),
      'the same beside an endless loop, median': median(loop),
      'the same beside an endless loop, p99': percentile(loop, 99),
      'the same beside a memory hog, median': median(hog),
      'the same beside a memory hog, p99': percentile(hog, 99),
    };
  } finally {
    await gateway.stop();
  }
}

const index: Entrant = { name: 'search_tools', isPeer: false, fetch: fetchServers };
const gateways = [embedded, onNats].map((each) => ({ ...each, fetch: fetchServers }));

export const discoverySuite: readonly Scenario[] = [
  {
    name: 'relevance',
    entrants: [index],
    async run({ scratch }) {
      const tools = await captureCatalogs(scratch);
      const { tuning, heldOut } = await missedQueries(tools);
      for (const query of tuning.missed) console.error(`Missed in the tuning half: ${query}`);
      return Object.entries({
        tools: tools.length,
        [`in the top five, of ${tuning.count} tuning queries`]: tuning.count - tuning.missed.length,
        [`in the top five, of ${heldOut.count} held-out queries`]: heldOut.count - heldOut.missed,
      }).map(([label, figure]) => ({
        label,
        better: 'higher',
        targets: {},
        figures: new Map([[index, [figure]]]),
      }));
    },
  },
  {
    name: 'discovery',
    entrants: gateways,
    async run(run) {
      // Copies of the real tools, so that each word has many more matches than in a real catalog of this size.
      const real = await captureCatalogs(run.scratch);
      const copies = Array.from({ length: Math.ceil(TOOLS / real.length) }, (_, copy) =>
        real.map(({ name, definition }) =>
          JsonObject.parse(definition).setValue('name', `${name}_${copy}`).toString(),
        ),
      );
      const toolsFile = join(run.scratch, 'tools.json');
      writeFileSync(toolsFile, `[${copies.flat().slice(0, TOOLS).join(',')}]`);

      const turns = new Map(gateways.map((each) => [each, () => measure(each, run, toolsFile)]));
      const samples = await inTurns<Record<string, number>>(run.rounds, turns);
      const labels = Object.keys([...samples.values()][0]?.[0] ?? {});
      return labels.map((label) => rowOf(samples, { label, field: label, better: 'lower', targets: {} }));
    },
  },
];
