import { shownHtml } from '../in-page/values.ts';
import type { HtmlPage } from '../html/job.ts';
import { isWebUrl, withoutHash } from '../network.ts';
import { checkArrival, navigate } from '../page/navigate.ts';
import { settle } from '../page/settle.ts';
import type { Session } from '../sessions/session.ts';
import { causeOf } from '../text.ts';
import type { ToolContext } from '../tools/tool.ts';
import { HttpClient, isText, MAX_REDIRECTS } from './http-client.ts';

/** A page with scripts and less text than this is taken for a shell that they fill. */
const SHELL_TEXT_LENGTH = 200;
const SIGNPOST_SECONDS = 10;

export interface LoadOptions {
  readonly selectors?: readonly string[];
  /** Undefined renders only the pages that seem to need it. */
  readonly render?: boolean;
}

export interface LoadedPage extends HtmlPage {
  readonly url: URL;
  readonly status: number;
  readonly rendered: boolean;
  readonly warning?: string;
}

type CheckRedirect = (target: URL) => void;

function needsScripts({ hasScripts, extracted, textLength }: HtmlPage, isStart: boolean): boolean {
  if (!hasScripts) return false;
  if (!extracted) return textLength < SHELL_TEXT_LENGTH;
  // Further into a site, it is usual for a page to lack some of what is looked for.
  const missing = Object.values(extracted).map((texts) => texts.join('') === '');
  return isStart ? missing.includes(true) : !missing.includes(false);
}

/** Not for a page that reloads itself, or one with content that leaves later, as when a login runs out. */
function redirectOf({ url, refresh, textLength }: LoadedPage): URL | undefined {
  if (!refresh) return undefined;
  const { seconds } = refresh;
  const isSignpost =
    seconds === 0 || textLength === 0 || (seconds <= SIGNPOST_SECONDS && textLength < SHELL_TEXT_LENGTH);
  const target = new URL(refresh.url);
  return isSignpost && isWebUrl(target) && withoutHash(target) !== withoutHash(url) ? target : undefined;
}

/** Gets the pages of one crawl, over plain HTTP or in a session of its own. */
export class PageLoader {
  readonly http: HttpClient;
  readonly #context: ToolContext;
  readonly #options: LoadOptions;
  #session: Promise<Session> | undefined;

  constructor(context: ToolContext, options: LoadOptions) {
    this.http = new HttpClient(context.policy, context.signal);
    this.#context = context;
    this.#options = options;
  }

  /** The start has no `checkRedirect`: it may lead anywhere. */
  async load(wanted: URL, checkRedirect?: CheckRedirect): Promise<LoadedPage> {
    for (let [url, redirects] = [wanted, 0]; redirects <= MAX_REDIRECTS; redirects++) {
      const page = await this.#loadOne(url, checkRedirect);
      const target = redirectOf(page);
      if (!target) return page;
      checkRedirect?.(target);
      url = target;
    }
    throw new Error(`It redirects more than ${MAX_REDIRECTS} times.`);
  }

  async #loadOne(wanted: URL, checkRedirect?: CheckRedirect): Promise<LoadedPage> {
    const { selectors, render } = this.#options;
    if (render) return this.#render(wanted, checkRedirect);
    const { url, status, contentType, body } = await this.http.get(wanted, checkRedirect);
    if (status >= 300) throw new Error(`HTTP ${status}.`);
    if (!isText(contentType)) throw new Error(`It is not a page but ${contentType}.`);
    const read = await this.#context.html.read({ url: url.href, content: body, contentType, selectors });
    const page = { ...read, url, status, rendered: false };
    if (render === false || redirectOf(page) || !needsScripts(page, !checkRedirect)) return page;
    return this.#render(url, checkRedirect).catch((error: unknown) => ({
      ...page,
      warning: `It seems to need its scripts, but could not be rendered: ${causeOf(error)}`,
    }));
  }

  async close(): Promise<void> {
    const session = await this.#session?.catch(() => undefined);
    await Promise.all([this.http.close(), session?.close('its crawl ended')]);
  }

  async #render(wanted: URL, checkRedirect?: CheckRedirect): Promise<LoadedPage> {
    const { sessions, user, signal, html } = this.#context;
    const { selectors } = this.#options;
    const session = await (this.#session ??= sessions.create(user, 'Crawl', (made) => Promise.resolve(made)));
    session.isUnattended = true;
    const { content, ...page } = await session.use({ signal }, async (turn) => {
      session.activity.begin();
      await navigate(turn, wanted);
      await settle(turn);
      await checkArrival(turn);
      const status = session.activity.documents.get(turn.tab.page.mainFrame())?.status();
      if (status === undefined) throw new Error('It is not a page but a download.');
      if (status >= 400) throw new Error(`HTTP ${status}.`);
      const url = new URL(turn.tab.page.url());
      if (url.href !== wanted.href) checkRedirect?.(url);
      return { url, status, content: await turn.tab.page.evaluate(shownHtml, true) };
    });
    return { ...(await html.read({ url: page.url.href, content, selectors })), ...page, rendered: true };
  }
}
