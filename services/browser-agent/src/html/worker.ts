/// <reference lib="dom" />
import { isUtf8 } from 'node:buffer';
import { parentPort } from 'node:worker_threads';
import { createDocument } from '@mixmark-io/domino/lib/index.js';
import { messageOf } from '@toolbus/contracts';
import { decodeBuffer } from 'encoding-sniffer';
import type { HtmlJob, HtmlPage } from './job.ts';
import { toMarkdown } from './markdown.ts';
import { select, textOf } from './select.ts';

/** Browsers also heed a meta tag that comes after the 1024 bytes which the standard asks for. */
const META_SEARCH_BYTES = 65_536;

function decode({ content, contentType = '' }: HtmlJob): string {
  if (typeof content === 'string') return content;
  return decodeBuffer(Buffer.from(content), {
    transportLayerEncodingLabel: /charset\s*=\s*["']?([^\s;"']+)/i.exec(contentType)?.[1],
    defaultEncoding: isUtf8(content) ? 'utf-8' : 'windows-1252',
    maxBytes: META_SEARCH_BYTES,
  });
}

/** Returns the document's base. */
function resolveUrls(document: Document, url: string): string {
  const resolve = (text: string, base: string): string =>
    URL.canParse(text, base) ? new URL(text, base).href : base;
  const base = resolve(select(document, 'base[href]')[0]?.getAttribute('href') ?? '', url);
  for (const element of select(document, 'a[href], area[href], img[src], frame[src]')) {
    const name = element.hasAttribute('href') ? 'href' : 'src';
    element.setAttribute(name, resolve(element.getAttribute(name) ?? '', base));
  }
  return base;
}

function refreshOf(document: Document, base: string): HtmlPage['refresh'] {
  const [meta] = select(document, 'meta[http-equiv="refresh" i]:not(noscript *)');
  const content = meta?.getAttribute('content')?.trim() ?? '';
  const [, seconds, rest = ''] = /^([\d.]+)[\s;,]+(?:url\s*=\s*)?(.*)/is.exec(content) ?? [];
  const target = /^["']/.test(rest) ? rest.split(rest.charAt(0))[1] : rest;
  if (!target || !URL.canParse(target, base)) return undefined;
  return { url: new URL(target, base).href, seconds: Number.parseInt(seconds ?? '') || 0 };
}

function read(job: HtmlJob): HtmlPage {
  const { selectors, contentType = 'html' } = job;
  const text = decode(job);
  if (!contentType.toLowerCase().includes('html'))
    return { title: '', markdown: text, links: [], hasScripts: false, textLength: text.length };

  const document = createDocument(text, true);
  // Before the URLs are resolved, since a selector may test them as they are written.
  const extracted =
    selectors && Object.fromEntries(selectors.map((each) => [each, select(document, each).map(textOf)]));
  const base = resolveUrls(document, job.url);
  const facts = {
    title: document.title,
    links: select(document, 'a[href], area[href], frame[src]').map(
      (link) => link.getAttribute('href') ?? link.getAttribute('src') ?? '',
    ),
    refresh: refreshOf(document, base),
    hasScripts: select(document, 'script:not([type*=json])').length > 0,
    textLength: textOf(document.body).length,
  };
  return extracted ? { ...facts, extracted } : { ...facts, markdown: toMarkdown(document) };
}

function answer(job: HtmlJob): HtmlPage | { error: string } {
  try {
    return read(job);
  } catch (error) {
    return { error: messageOf(error) };
  }
}

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
parentPort?.on('message', (job: HtmlJob) => parentPort?.postMessage(answer(job)));
