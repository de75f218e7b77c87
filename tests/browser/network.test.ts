import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { redirectTo, startBrowsing, startSite } from './support.ts';

const script =
  (code) =>
  ({ response }) =>
    void response.writeHead(200, { 'content-type': 'text/javascript' }).end(code);

test('nothing reaches a host that is not allowed, until the setting allows it', async () => {
  const closed = await startSite({ '*': 'private' });
  let connections = 0;
  closed.server.on('connection', () => connections++);
  const attempts = (from) => `Promise.allSettled([
    fetch('${closed.url}/${from}-fetch', { mode: 'no-cors' }),
    new Promise((resolve) => (new WebSocket('ws://${closed.host}/${from}-socket').onclose = resolve)),
  ]).then(() => fetch('/tried?${from}'))`;
  const workers = ['worker', 'shared', 'service'];
  const { site, gateway, open, fails } = await startBrowsing({
    '/': `<a href=/redirect>Leave</a>`,
    '/all': `<img src=${closed.url}/image><iframe src=${closed.url}/frame></iframe><script src=${closed.url}/script></script>
      <script>${attempts('page')}; new Worker('/worker'); new SharedWorker('/shared'); navigator.serviceWorker.register('/service')</script>`,
    ...Object.fromEntries(workers.map((name) => [`/${name}`, script(attempts(name))])),
    '/redirect': redirectTo(`${closed.url}/redirected`),
    '/secure': redirectTo(`https://${closed.host}/`),
    '/tried': '',
  });
  const refusal = `add "${closed.host}" to "browser.allowHosts"`;
  const page = await open();

  expect(await page.fails('click_element', { selector: 'a' })).toContain(refusal);
  for (const url of [closed.url, `${site.url}/redirect`, `${site.url}/secure`]) {
    expect(await fails('create_browser_session', { url })).toContain(refusal);
    expect(await page.fails('navigate_url', { url })).toContain(refusal);
    for (const render of [false, true]) expect(await fails('crawl_page', { url, render })).toContain(refusal);
  }
  for (const url of [
    `file://${gateway.configFile}`,
    `view-source:${site.url}`,
    'javascript:void(0)',
    'no url',
  ])
    expect(await page.fails('navigate_url', { url })).toContain('is not an http or https URL');
  expect(await page.go('/all')).toContain(refusal);
  await expect
    .poll(() => site.hits)
    .toEqual(expect.arrayContaining(['page', ...workers].map((from) => `/tried?${from}`)));
  expect(connections).toBe(0);

  // The same page does get through once it may, so the silence above is the policy's doing.
  gateway.writeConfig({ browser: { allowHosts: [site.host, closed.host] } });
  await expect
    .poll(async () => (await page.raw('navigate_url', { url: closed.url })).isError)
    .toBeUndefined();
  await open('/all');
  const ways = ['page', ...workers].flatMap((from) => [`/${from}-fetch`, `/${from}-socket`]);
  await expect
    .poll(() => closed.hits)
    .toEqual(expect.arrayContaining(['/image', '/frame', '/script', ...ways]));

  closed.server.close();
  closed.server.closeAllConnections();
  expect(await fails('create_browser_session', { url: closed.url })).toContain('could not be reached');
  expect(await fails('crawl_page', { url: closed.url })).toContain('could not be reached');
});

test('WebRTC sends no UDP around the proxy', async () => {
  const listener = createSocket('udp4').bind(0, '127.0.0.1');
  onTestFinished(() => void listener.close());
  await once(listener, 'listening');
  let packets = 0;
  listener.on('message', () => packets++);
  const page = await (await startBrowsing({ '/': '' })).open();

  const state = await page.extract(`
    const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${listener.address().port}' }] });
    peer.createDataChannel('');
    await peer.setLocalDescription();
    while (peer.iceGatheringState !== 'complete') await new Promise((resolve) => setTimeout(resolve, 20));
    return peer.iceGatheringState`);
  expect([state, packets]).toEqual(['complete', 0]);
});
