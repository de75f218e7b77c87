import { pause } from '@toolbus/async';
import { MiB } from '@toolbus/contracts';
import pLimit from 'p-limit';
import { isWebUrl, withoutHash } from '../network.ts';
import { causeOf } from '../text.ts';
import type { ToolContext } from '../tools/tool.ts';
import { type LoadedPage, type LoadOptions, PageLoader } from './page-loader.ts';
import { readRobots, type Robots } from './robots.ts';

const SIDE_BY_SIDE = 6;
const MAX_MIB = 64;
const MAX_MINUTES = 10;

export interface CrawlOptions extends LoadOptions {
  readonly depth: number;
  readonly maxPages: number;
}

export interface Crawled {
  readonly pages: (Omit<LoadedPage, 'links' | 'refresh' | 'hasScripts' | 'textLength'> & { depth: number })[];
  readonly skipped: { url: string; reason: string }[];
}

/** One crawl: breadth first, within the site that the start leads to, and each page once. */
class Crawl {
  readonly result: Crawled = { pages: [], skipped: [] };
  readonly #context: ToolContext;
  readonly #options: CrawlOptions;
  readonly #loader: PageLoader;
  readonly #seen = new Set<string>();
  readonly #deadline = performance.now() + MAX_MINUTES * 60_000;
  #fetched = 1;
  #finished = 0;
  #bytes = 0;

  constructor(context: ToolContext, options: CrawlOptions, loader: PageLoader) {
    this.#context = context;
    this.#options = options;
    this.#loader = loader;
  }

  async run(start: URL): Promise<void> {
    const first = await this.#loader.load(start);
    this.#seen.add(withoutHash(start)).add(withoutHash(first.url));
    this.#report(start);
    let links = this.#keep(first, 0);
    if (this.#options.depth === 0) return;

    const robots = await readRobots(this.#loader.http, first.url);
    const limit = pLimit(robots.delayMs > 0 || this.#options.render ? 1 : SIDE_BY_SIDE);
    for (let depth = 1; links.length > 0; depth++) {
      const pages = await limit.map(links, (url) => this.#visit(url, depth, first.url.origin, robots));
      // In the order of the links, whichever page came first.
      links = pages.flatMap((page) => (page ? this.#keep(page, depth) : []));
    }
  }

  async #visit(url: URL, depth: number, site: string, robots: Robots): Promise<LoadedPage | undefined> {
    const refusalOf = (target: URL): string | undefined =>
      target.origin === site ? robots.refusalOf(target) : 'It is on another site.';
    const hops = new Set([url.href]);
    const checkRedirect = (target: URL): void => {
      const key = withoutHash(target);
      const refusal =
        refusalOf(target) ?? (this.#seen.has(key) && !hops.has(key) ? 'That is listed already.' : undefined);
      if (refusal) throw new Error(`It redirects to ${key}. ${refusal}`);
      this.#seen.add(key);
      hops.add(key);
    };

    const reason = refusalOf(url) ?? this.#limitReached(depth, robots);
    if (reason) return this.#skip(url, reason);
    this.#fetched++;
    try {
      if (robots.delayMs > 0) await pause(robots.delayMs, this.#context.signal);
      const page = await this.#loader.load(url, checkRedirect);
      this.#bytes += JSON.stringify(page).length;
      return page;
    } catch (error) {
      return this.#skip(url, causeOf(error));
    } finally {
      this.#report(url);
    }
  }

  #limitReached(depth: number, { delayMs }: Robots): string | undefined {
    const { depth: deepest, maxPages } = this.#options;
    if (this.#context.signal.aborted) return 'The crawl was cancelled.';
    if (depth > deepest) return `It is deeper than ${deepest}.`;
    if (this.#fetched >= maxPages) return `The limit of ${maxPages} pages was reached.`;
    if (this.#bytes > MAX_MIB * MiB) return `The limit of ${MAX_MIB} MiB was reached.`;
    return performance.now() + delayMs > this.#deadline
      ? `The limit of ${MAX_MINUTES} minutes was reached.`
      : undefined;
  }

  #skip({ href }: URL, reason: string): undefined {
    this.result.skipped.push({ url: href, reason });
  }

  #report(url: URL): void {
    this.#context.progress(
      ++this.#finished,
      this.#options.depth === 0 ? 1 : this.#options.maxPages,
      url.href,
    );
  }

  /** Returns the links that are new. */
  #keep(
    { url, status, title, rendered, warning, markdown, extracted, links }: LoadedPage,
    depth: number,
  ): URL[] {
    this.result.pages.push({ url, status, title, depth, rendered, warning, markdown, extracted });
    return links.flatMap((link) => {
      const target = new URL(link);
      target.hash = '';
      if (!isWebUrl(target) || this.#seen.has(target.href)) return [];
      this.#seen.add(target.href);
      return [target];
    });
  }
}

/** Only a failure of the start is an error. A crawl that is cancelled returns what it has. */
export async function crawl(context: ToolContext, start: URL, options: CrawlOptions): Promise<Crawled> {
  const loader = new PageLoader(context, options);
  const run = new Crawl(context, options, loader);
  await run.run(start).finally(() => loader.close());
  return run.result;
}
