import * as z from 'zod';
import type { Crawled } from '../crawl/crawl.ts';
import { parseUrl } from '../network.ts';
import { clip, counted } from '../text.ts';
import { FORMAT_VERSION, Selectors } from './extract.ts';
import { echo, linkTo, notes, notSaved, preview, unsavedData } from './replies.ts';
import { defineTool } from './tool.ts';

const DEFAULT_PAGES = 20;
const MAX_PAGES = 1000;

function selectorsLine(selectors: readonly string[], { pages }: Crawled): string {
  const unmatched = selectors.filter(
    (selector) => !pages.some(({ extracted }) => extracted?.[selector]?.length),
  );
  const line = `📊 **Extracted ${selectors.length} selectors**`;
  return unmatched.length === 0 ? line : `${line} (nothing matched: ${echo(unmatched.join(', '))})`;
}

function caveats({ pages, skipped }: Crawled): string[] {
  const counts = new Map<string, number>();
  for (const { reason } of skipped) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const lines = [
    ...new Set(pages.flatMap(({ warning }) => warning ?? [])),
    ...[...counts].map(([reason, count]) => `Skipped ${count}: ${reason}`),
  ];
  return lines.length === 0 ? [] : [clip(lines.join('\n'), 2000)];
}

export const crawlPage = defineTool({
  name: 'crawl_page',
  description:
    'Save a page, or with depth or max_pages its site, as Markdown or as the text of CSS selectors. Needs no session.',
  isReadOnly: true,
  input: {
    url: z.string(),
    selectors: Selectors.default([]),
    depth: z.int().min(0).max(MAX_PAGES).optional().describe('Levels of links to follow'),
    max_pages: z.int().min(1).max(MAX_PAGES).optional(),
    render: z.boolean().optional().describe('Run scripts; by default only where needed'),
  },
  failure: 'Crawl failed',
  async run({ url, selectors, depth, max_pages: maxPages, render }, context) {
    const start = parseUrl(url);
    const crawled = await (
      await import('../crawl/crawl.ts')
    ).crawl(context, start, {
      selectors: selectors.length > 0 ? selectors : undefined,
      depth: depth ?? (maxPages ? MAX_PAGES : 0),
      maxPages: maxPages ?? DEFAULT_PAGES,
      render,
    });
    const time = new Date().toISOString();
    const data = { url: start, selectors, ...crawled, crawl_timestamp: time, version: FORMAT_VERSION };
    const status = `✅ Crawled ${counted(crawled.pages.length, 'page')}`;
    const facts = [selectorsLine(selectors, crawled), `⏰ **Crawled at:** ${time}`];
    const said = notes(caveats(crawled));
    const [first] = crawled.pages;
    const name = { stem: `crawl_${start.hostname}`, extension: 'json' };
    return context.files.save(context.user, name, `${JSON.stringify(data, null, 2)}\n`).then(
      (file) => [
        `${status} and saved to: ${file.path}`,
        ...facts,
        preview(first?.markdown ?? JSON.stringify(first?.extracted)),
        ...said,
        linkTo(file),
      ],
      (error: unknown) => [status, ...facts, notSaved(error), unsavedData(JSON.stringify(data)), ...said],
    );
  },
});
