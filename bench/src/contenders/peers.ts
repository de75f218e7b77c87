import { MODERN, NEWEST_LEGACY } from '@toolbus/protocol';
import { ECHO_SERVER } from '../paths.ts';
import { freePort, HOST } from '../processes.ts';
import type { Contender } from './contender.ts';
import { npmPackage } from './npm-package.ts';

interface Peer extends Pick<Contender, 'name' | 'setups' | 'bindsWidely'> {
  readonly version: string;
  readonly args: readonly string[];
}

function fromNpm({ version, args, ...peer }: Peer): Contender {
  const { fetch, bin } = npmPackage(peer.name, version);
  return {
    ...peer,
    isPeer: true,
    fetch,
    async start({ group, flags }) {
      const port = await freePort();
      return {
        startedAt: performance.now(),
        processes: [
          group.start(process.execPath, [bin(peer.name), '--port', String(port), ...flags, ...args]),
        ],
        endpoint: { port, tool: 'echo', headers: {} },
      };
    },
  };
}

const shellWord = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

export const mcpProxy = fromNpm({
  name: 'mcp-proxy',
  version: '6.11.8',
  args: ['--host', HOST, '--server', 'stream', '--', process.execPath, ECHO_SERVER],
  setups: [
    { revision: '2025-06-18', flags: ['--no-eventStore', '--no-modern'] },
    { revision: NEWEST_LEGACY, flags: ['--no-eventStore', '--no-modern'] },
    { revision: '2025-06-18', flags: ['--no-eventStore', '--no-modern', '--stateless'] },
    { revision: MODERN, flags: [] },
    { revision: MODERN, flags: ['--upstreamProtocol', 'modern'] },
  ],
});

export const supergateway = fromNpm({
  name: 'supergateway',
  version: '4.0.0',
  bindsWidely: true,
  args: [
    ...'--outputTransport streamableHttp --logLevel none --stdio'.split(' '),
    `exec ${shellWord(process.execPath)} ${shellWord(ECHO_SERVER)}`,
  ],
  // Without --stateful it starts the server anew for each call, as it always does in the modern era.
  setups: [
    { revision: '2025-06-18', flags: ['--stateful'] },
    { revision: NEWEST_LEGACY, flags: ['--stateful'] },
    { revision: MODERN, flags: [] },
  ],
});
