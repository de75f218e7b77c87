import { queuePerKey, unlessAborted } from '@toolbus/async';
import type { Logger } from '@toolbus/bus';
import type { BrowserSettings } from '@toolbus/contracts';
import type { EgressPolicy } from '@toolbus/egress';
import type { UserFiles } from '@toolbus/user-files';
import type { BrowserContext, Dialog, Download } from 'playwright-core';
import { Activity } from '../page/activity.ts';
import { causeOf, clip, isTimeout } from '../text.ts';
import { saveDownload } from './downloads.ts';
import { OwnError, Secrets } from './secrets.ts';
import { INTERRUPTED, type Tab, Tabs } from './tabs.ts';

const TURN_SECONDS = 60;
const MAX_NOTES = 6;
const NOTE_BYTES = 300;

export interface SessionDeps {
  readonly replica: string;
  readonly settings: () => BrowserSettings;
  readonly policy: EgressPolicy;
  readonly files: UserFiles;
  readonly log: Logger;
}

/** One call's hold on a session. */
export interface Turn {
  readonly session: Session;
  readonly tab: Tab;
  /** Aborts when the turn is over, for whatever reason. */
  readonly signal: AbortSignal;
}

export interface TurnOptions<Value> {
  readonly signal: AbortSignal;
  readonly seconds?: number;
  /** For work that needs nothing of the page, which is frozen while it shows a dialog. */
  readonly despiteDialog?: boolean;
  /** The outcome if a dialog opens during the work. Without it, that is an error. */
  readonly onDialog?: (notice: string) => Value;
}

/** One user's browser context, with what happens in it between calls. */
export class Session {
  readonly tabs: Tabs;
  readonly activity: Activity;
  readonly secrets = new Secrets();
  readonly policy: EgressPolicy;
  /** Waiting for an answer, oldest first. */
  readonly dialogs: Dialog[] = [];
  /** For a crawl: nobody is there to answer a dialog or to want a download. */
  isUnattended = false;
  readonly #context: BrowserContext;
  readonly #files: UserFiles;
  readonly #end = new AbortController();
  readonly #inTurn = queuePerKey();
  readonly #notes = new Set<string>();
  #user = '';
  #calls = 0;
  #usedAt = performance.now();
  #onDialog: (() => void) | undefined;

  constructor(context: BrowserContext, { files, policy }: SessionDeps) {
    this.#context = context;
    this.#files = files;
    this.policy = policy;
    this.activity = new Activity(context);
    this.tabs = new Tabs(context, this.activity, (note) => this.note(note), this.secrets.mask);
    context.on('close', () => this.#end.abort('Chromium stopped'));
    context.on('dialog', (dialog) => this.#meetDialog(dialog));
    context.on('page', (page) => {
      page.on('download', (download) => this.#keep(download));
      page.on('close', () => {
        const others = this.dialogs.filter((dialog) => dialog.page() !== page);
        this.dialogs.splice(0, Infinity, ...others);
      });
    });
  }

  /** Its reason is the cause, in words. */
  get ended(): AbortSignal {
    return this.#end.signal;
  }

  get idleMs(): number {
    return this.#calls > 0 ? 0 : performance.now() - this.#usedAt;
  }

  assign(user: string): void {
    this.#user = user;
    this.#usedAt = performance.now();
  }

  /** Something that the next reply should tell. What it quotes of the page must be masked. */
  note(text: string): void {
    this.#notes.add(clip(text, NOTE_BYTES));
    const [oldest = ''] = this.#notes;
    if (this.#notes.size > MAX_NOTES) this.#notes.delete(oldest);
  }

  causeOf(error: unknown): string {
    return error instanceof OwnError ? error.message : this.secrets.mask(causeOf(error));
  }

  takeNotes(): string[] {
    const notes = [...this.#notes];
    this.#notes.clear();
    return notes;
  }

  /** Runs one call at a time on the current tab. It ends in time, whatever the page does. */
  async use<Value>(options: TurnOptions<Value>, work: (turn: Turn) => Promise<Value>): Promise<Value> {
    this.#calls++;
    try {
      return await this.#inTurn('', () => this.#takeTurn(options, work));
    } catch (error) {
      const cause = this.ended.aborted
        ? `The session ended because ${String(this.ended.reason)}. Start one with create_browser_session.`
        : this.causeOf(error);
      throw new OwnError(clip(cause, 2000), { cause: error });
    } finally {
      this.#calls--;
      this.#usedAt = performance.now();
    }
  }

  async close(cause: string): Promise<void> {
    this.#end.abort(cause);
    await this.#context.close().catch(() => {});
  }

  async #takeTurn<Value>(options: TurnOptions<Value>, work: (turn: Turn) => Promise<Value>): Promise<Value> {
    const { seconds = TURN_SECONDS } = options;
    options.signal.throwIfAborted();
    if (this.dialogs.length > 0 && !options.despiteDialog) throw new OwnError(this.dialogNotice);
    const tab = await this.tabs.current();
    const over = new AbortController();
    const stopFor = (reason: 'dialog' | 'time' | 'caller') => () => over.abort(reason);
    const timer = setTimeout(stopFor('time'), seconds * 1000);
    for (const signal of [options.signal, this.ended])
      signal.addEventListener('abort', stopFor('caller'), { signal: over.signal });
    this.#onDialog = stopFor('dialog');
    try {
      return await unlessAborted(work({ session: this, tab, signal: over.signal }), over.signal);
    } catch (error) {
      if (isTimeout(error) && (await tab.interrupt())) throw new OwnError(INTERRUPTED, { cause: error });
      if (!over.signal.aborted) throw error;
      if (over.signal.reason === 'dialog') {
        if (options.onDialog) return options.onDialog([...this.takeNotes(), this.dialogNotice].join('\n'));
        throw new OwnError(this.dialogNotice, { cause: error });
      }
      await tab.interrupt();
      if (over.signal.reason !== 'time') throw error;
      throw new OwnError(`It did not finish in ${seconds} s, and was stopped.`, { cause: error });
    } finally {
      clearTimeout(timer);
      this.#onDialog = undefined;
      over.abort();
    }
  }

  get dialogNotice(): string {
    const [dialog] = this.dialogs;
    const message = clip(this.secrets.mask(dialog?.message() ?? ''), NOTE_BYTES);
    return `A ${dialog?.type()} dialog is open: "${message}". Answer it with handle_dialog.`;
  }

  #meetDialog(dialog: Dialog): void {
    if (dialog.type() === 'confirm' || dialog.type() === 'prompt') {
      if (this.isUnattended) return void dialog.dismiss().catch(() => {});
      this.dialogs.push(dialog);
      return this.#onDialog?.();
    }
    this.note(
      dialog.type() === 'alert'
        ? `An alert said: "${this.secrets.mask(dialog.message())}".`
        : 'The page warned against leaving it.',
    );
    dialog.accept().catch(() => {});
  }

  #keep(download: Download): void {
    if (this.isUnattended) return this.activity.downloading(download.cancel().catch(() => {}));
    const name = this.secrets.mask(download.suggestedFilename());
    const saved = saveDownload(download, name, this.#files, this.#user).then(
      ({ path, size }) => this.note(`Downloaded ${size} bytes to ${path}`),
      (error: unknown) => this.note(`The download of "${name}" failed: ${this.causeOf(error)}`),
    );
    this.activity.downloading(saved);
  }
}
