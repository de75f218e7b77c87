import { type BrowserSettings, ErrorCode, hasCode } from '@toolbus/contracts';
import type { EgressPolicy } from '@toolbus/egress';
import { clip } from './text.ts';

/** The policy of the settings as they are now, so that a change reaches open sessions too. */
export const followPolicy =
  (settings: () => BrowserSettings): EgressPolicy =>
  async (host, port) => {
    const { createEgressPolicy } = await import('@toolbus/egress');
    const { allowHosts } = settings();
    return createEgressPolicy({ allowHosts, allowPublic: true, setting: '"browser.allowHosts"' })(host, port);
  };

export const isWebUrl = ({ protocol }: URL): boolean => protocol === 'http:' || protocol === 'https:';

export const withoutHash = ({ href }: URL): string => href.split('#')[0] ?? href;

export const portOf = ({ port, protocol }: { port: string; protocol: string }): number =>
  Number(port || (protocol === 'https:' ? 443 : 80));

/** As an address bar does, takes a bare host for HTTPS, and one with a port for HTTP. */
export function parseUrl(given: string): URL {
  const text = given.trim();
  const hasPort = /^(?:[\w.-]+|\[[\da-f:]+\]):\d+(?:[/?#]|$)/i.test(text);
  const whole = hasPort
    ? `http://${text}`
    : /^[^\s/:]+\.[^\s/:]+(?:\/|$)/.test(text)
      ? `https://${text}`
      : text;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (url && isWebUrl(url)) return url;
  throw new Error(`"${clip(given, 200)}" is not an http or https URL.`);
}

/** Throws the reason why a URL cannot be reached, which the browser itself would not tell. */
export async function checkReach(policy: EgressPolicy, url: URL): Promise<void> {
  await policy(url.hostname, portOf(url)).catch((error: unknown) => {
    throw hasCode(error, ErrorCode.Forbidden)
      ? error
      : new Error(`The host ${url.hostname} could not be found.`);
  });
}
