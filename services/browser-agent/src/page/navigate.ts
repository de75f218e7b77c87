import { messageOf } from '@toolbus/contracts';
import { checkReach } from '../network.ts';
import type { Turn } from '../sessions/session.ts';
import { isTimeout } from '../text.ts';
import { LOAD_MS } from './settle.ts';
import { OwnError } from '../sessions/secrets.ts';

/** The proxy answers for a host that it could not reach with a status from here up. */
const PROXY_FAILURE = 590;

/** Throws if the action led the tab to a page that was refused or could not be reached. */
export async function checkArrival({ session, tab }: Turn): Promise<void> {
  const { activity, policy } = session;
  const response = activity.documents.get(tab.page.mainFrame());
  const status = response?.status() ?? 0;
  const failed = tab.page.url().startsWith('chrome-error:') || !response ? activity.failed : undefined;
  const request = failed ?? response?.request();
  if (!request || !(failed || status === 403 || status >= 502)) return;
  const url = new URL(request.url());
  await checkReach(policy, url);
  if (status >= PROXY_FAILURE)
    throw new OwnError(`${session.secrets.mask(url.host)} could not be reached. Is the server running?`);
  if (failed && status < 400)
    throw new OwnError(
      `${session.secrets.mask(url.href)} could not be loaded: ${failed.failure()?.errorText}.`,
    );
}

export async function navigate({ session, tab, signal }: Turn, url: URL): Promise<void> {
  await checkReach(session.policy, url);
  try {
    await tab.page.goto(url.href, { waitUntil: 'commit', timeout: LOAD_MS, signal });
  } catch (error) {
    // A failed request is explained, and a download reported, once the page has settled.
    if (/net::ERR_(?!ABORTED)|Download is starting/.test(messageOf(error))) return;
    if (!isTimeout(error)) throw error;
    await tab.interrupt();
    throw new OwnError(`${session.secrets.mask(url.host)} did not answer in ${LOAD_MS / 1000} s.`, {
      cause: error,
    });
  }
}
