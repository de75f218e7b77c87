import robotsParser from 'robots-parser';
import { causeOf } from '../text.ts';
import { type HttpClient, USER_AGENT } from './http-client.ts';

// @ts-expect-error -- its types describe a default export, and it is a CommonJS function
const parseRobots: typeof robotsParser.default = robotsParser;

export interface Robots {
  /** Why a page may not be fetched. */
  refusalOf(url: URL): string | undefined;
  readonly delayMs: number;
}

/** A site with no robots.txt allows everything, and one that fails to serve it nothing (RFC 9309). */
export async function readRobots(http: HttpClient, site: URL): Promise<Robots> {
  const location = new URL('/robots.txt', site.origin);
  try {
    const { status, body } = await http.get(location);
    if (status >= 500) throw new Error(`HTTP ${status}.`);
    const rules = parseRobots(location.href, body.toString());
    return {
      refusalOf: (url) => (rules.isDisallowed(url.href, USER_AGENT) ? 'robots.txt disallows it.' : undefined),
      delayMs: (rules.getCrawlDelay(USER_AGENT) ?? 0) * 1000,
    };
  } catch (error) {
    return { refusalOf: () => `robots.txt could not be read: ${causeOf(error)}`, delayMs: 0 };
  }
}
