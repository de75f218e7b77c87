import { randomUUID, timingSafeEqual } from 'node:crypto';
import { type EgressPolicy, startEgressProxy } from '@toolbus/egress';
import type { Tab } from '../sessions/tabs.ts';

/** Asked for only to draw the proxy's challenge. It is never looked up. */
const SIGN_IN_HOST = 'proxy.invalid';

/** A proxy on loopback, where any local program can connect, so it wants a password. */
export async function startProxy(policy: EgressPolicy, onRefusal?: (reason: string) => void) {
  const password = randomUUID();
  const proxy = await startEgressProxy(
    (host, port) => (host === SIGN_IN_HOST ? Promise.reject(new Error('No such host.')) : policy(host, port)),
    { host: '127.0.0.1', port: 0 },
    onRefusal,
    (given) =>
      Buffer.byteLength(given) === password.length &&
      timingSafeEqual(Buffer.from(given), Buffer.from(password)),
  );

  /**
   * Answers one challenge, after which Chromium sends the password for the whole context.
   * Playwright's own option would pause every request and switch the cache off.
   */
  async function signIn(tab: Tab): Promise<void> {
    const devtools = await tab.devtools;
    if (!devtools) throw new Error('Chromium closed the new tab.');
    const authChallengeResponse = { response: 'ProvideCredentials', username: 'toolbus', password } as const;
    devtools.on('Fetch.requestPaused', ({ requestId }) => {
      devtools.send('Fetch.continueRequest', { requestId }).catch(() => {});
    });
    devtools.once('Fetch.authRequired', ({ requestId }) => {
      devtools.send('Fetch.continueWithAuth', { requestId, authChallengeResponse }).catch(() => {});
    });
    await devtools.send('Fetch.enable', { handleAuthRequests: true });
    await devtools.send('Runtime.evaluate', {
      expression: `fetch('http://${SIGN_IN_HOST}/', { mode: 'no-cors', credentials: 'include' })`,
      awaitPromise: true,
    });
    await devtools.send('Fetch.disable');
  }

  // Without "<-loopback>", Chromium reaches this machine directly.
  return { ...proxy, signIn, setting: { server: `http://127.0.0.1:${proxy.port}`, bypass: '<-loopback>' } };
}
