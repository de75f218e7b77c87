import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startProxy } from './proxy.ts';

test.each(['GET', 'CONNECT'])("a session's proxy serves no %s without its password", async (method) => {
  const policy = vi.fn(() => Promise.resolve([]));
  const proxy = await startProxy(policy);
  onTestFinished(() => proxy.close());
  const own = `127.0.0.1:${proxy.port}`;
  for (const headers of [{}, { 'proxy-authorization': `Basic ${btoa('toolbus:guess')}` }]) {
    const path = method === 'GET' ? `http://${own}/` : own;
    const sent = request(proxy.setting.server, { method, path, headers, agent: false }).end();
    const [response] = await once(sent, method === 'GET' ? 'response' : 'connect');
    expect(response.statusCode).toBe(407);
    response.destroy();
  }
  expect(policy).not.toHaveBeenCalled();
});
