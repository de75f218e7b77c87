import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { send } from './http-request.ts';

test('a gateway that falls silent is given up on, before its reply or in the middle of it', async () => {
  const server = createServer(({ url }, response) => url === '/half' && response.write('{'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const get = (path) =>
    send(`http://127.0.0.1:${server.address().port}${path}`, { method: 'GET', headers: {}, silenceMs: 200 });

  await expect(get('/')).rejects.toThrow('silent for 0.2 s');
  await expect(get('/half').then(text)).rejects.toThrow(/aborted|silent/);
});
