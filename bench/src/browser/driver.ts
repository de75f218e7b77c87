import type { Entrant } from '../contenders/contender.ts';
import type { StdioClient } from './stdio-client.ts';

/** One contender's own way to do each thing. An element's id is also its accessible name. */
export interface Driver {
  /** In a new session, which shares nothing with the last. */
  open(url: string): Promise<unknown>;
  close(): Promise<unknown>;
  go(url: string): Promise<unknown>;
  /** Does what must come before an element can be named. */
  look(): Promise<unknown>;
  /** These return the page as the reply shows it. */
  click(id: string): Promise<string>;
  type(id: string, text: string): Promise<string>;
  /** With `hurry`, a contender that can be told not to wait for the page is told so. */
  evaluate(script: string, hurry?: boolean): Promise<string>;
  /** These return the content of the files that they saved. */
  saveOrders(loginUrl: string): Promise<string>;
  saveDocs(urls: readonly string[]): Promise<string>;
}

export interface BrowserContender extends Entrant {
  start(launch: { folder: string; chromium: string; siteHost: string }): {
    client: StdioClient;
    driver: Driver;
  };
}

export const found = (pattern: RegExp, text: string): string => {
  const match = pattern.exec(text)?.[1];
  if (match === undefined) throw new Error(`${pattern} is not in: ${text.slice(0, 500)}`);
  return match;
};
