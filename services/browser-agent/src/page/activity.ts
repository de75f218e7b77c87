import { deferred } from '@toolbus/async';
import type { BrowserContext, Frame, Request, Response } from 'playwright-core';

/** Images, media, beacons and event streams add nothing to what a page says, or never end. */
const AWAITED_TYPES = new Set(['document', 'fetch', 'xhr', 'script', 'stylesheet']);

/** Undefined for a service worker's request, and for the first of a popup. */
function frameOf(request: Request): Frame | undefined {
  try {
    return request.frame();
  } catch {
    return undefined;
  }
}

/** What the last action has set going outside the page's own scripts: requests, popups and downloads. */
export class Activity {
  /** Rises with each start and end. */
  changes = 0;
  /** The latest response for each top-level document, since the action began. */
  readonly documents = new Map<Frame, Response>();
  /** The latest top-level request that got no response. */
  failed: Request | undefined;
  readonly #requests = new Set<Request>();
  readonly #downloads = new Set<Promise<void>>();
  // Counted, because the sign that one is coming can arrive after the thing itself.
  #awaitedPopups = 0;
  #awaitedDownloads = 0;
  #changed = deferred();

  constructor(context: BrowserContext) {
    context.on('request', (request) => {
      if (!AWAITED_TYPES.has(request.resourceType()) || !request.url().startsWith('http')) return;
      this.#requests.add(request);
      this.#change();
    });
    context.on('response', (response) => this.#meetResponse(response));
    context.on('requestfinished', (request) => this.#end(request));
    context.on('requestfailed', (request) => {
      const isAborted = request.failure()?.errorText === 'net::ERR_ABORTED';
      if (!isAborted && request.isNavigationRequest() && !frameOf(request)?.parentFrame())
        this.failed = request;
      this.#end(request);
    });
    context.on('page', (page) => {
      this.#awaitedPopups--;
      this.#change();
      page.on('framedetached', (frame) => this.#dropRequestsOf(frame));
      page.on('close', () => this.#dropRequestsOf(page.mainFrame()));
    });
  }

  /** Whatever was going on before is the page's own background, such as a long poll. */
  begin(): void {
    this.#requests.clear();
    this.#downloads.clear();
    this.documents.clear();
    this.failed = undefined;
    this.#awaitedPopups = this.#awaitedDownloads = 0;
  }

  get isBusy(): boolean {
    return this.#requests.size > 0 || this.isDownloading || this.#awaitedPopups > 0;
  }

  get isDownloading(): boolean {
    return this.#downloads.size > 0 || this.#awaitedDownloads > 0;
  }

  isLoading(frame: Frame): boolean {
    return [...this.#requests].some((request) => request.isNavigationRequest() && frameOf(request) === frame);
  }

  nextChange(): Promise<void> {
    return this.#changed.promise;
  }

  expectPopup(): void {
    this.#awaitedPopups++;
  }

  expectDownloads(count: number): void {
    this.#awaitedDownloads += count;
  }

  downloading(saved: Promise<void>): void {
    this.#awaitedDownloads--;
    this.#downloads.add(saved);
    void saved.then(() => this.#downloads.delete(saved) && this.#change());
  }

  #meetResponse(response: Response): void {
    const request = response.request();
    const headers = response.headers();
    if (headers['content-type']?.startsWith('text/event-stream')) this.#end(request);
    if (!request.isNavigationRequest() || headers.location !== undefined) return;
    if (
      /^attachment|^application\/(octet-stream|zip)|^text\/csv/i.test(
        headers['content-disposition'] ?? headers['content-type'] ?? '',
      ) &&
      response.ok()
    )
      return this.expectDownloads(1);
    const frame = frameOf(request);
    if (!frame) return;
    if (!frame.parentFrame()) this.documents.set(frame, response);
    // The requests of the document that it replaces may never be heard of again.
    this.#dropRequestsOf(frame, request);
  }

  #dropRequestsOf(frame: Frame, kept?: Request): void {
    for (const request of this.#requests)
      if (request !== kept && frameOf(request) === frame) this.#end(request);
  }

  #end(request: Request): void {
    if (this.#requests.delete(request)) this.#change();
  }

  #change(): void {
    this.changes++;
    this.#changed.resolve();
    this.#changed = deferred();
  }
}
