import { once } from 'node:events';
import { createServer } from 'node:http';
import { ANONYMOUS } from '@toolbus/contracts';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Replies } from './replies.ts';

test.each([
  { isKeptAlive: true, body: /^(:\n\n)+event: message\ndata: \{\}\n\n$/ },
  { isKeptAlive: false, body: /^\{\}$/ },
])(
  'a reply that takes a minute becomes a stream only if it may: $isKeptAlive',
  async ({ isKeptAlive, body }) => {
    vi.useFakeTimers({ toFake: ['setInterval'] });
    const replies = new Replies();
    const server = createServer((request, response) => {
      const reply = replies.open(request, response, { caller: ANONYMOUS }, {});
      reply.isKeptAlive = isKeptAlive;
      vi.advanceTimersByTime(60_000);
      reply.end('{}');
    });
    onTestFinished(() => {
      server.close().closeAllConnections();
      vi.useRealTimers();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');

    const response = await fetch(`http://127.0.0.1:${(server.address() as any).port}`);
    expect(await response.text()).toMatch(body);
  },
);
