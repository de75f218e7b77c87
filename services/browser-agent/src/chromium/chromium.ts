import type { Browser } from 'playwright-core';
import { installProbe } from '../in-page/probe.ts';
import { Session, type SessionDeps } from '../sessions/session.ts';
import { launchChromium } from './launch.ts';
import { startProxy } from './proxy.ts';

const VIEWPORT = { width: 1280, height: 720 };

/** Has the renderer load its fonts and compile Playwright's scripts before anyone waits for that. */
async function warmUp(session: Session): Promise<Session> {
  const { page } = await session.tabs.current();
  await page.evaluate(
    () => void (document.body.innerHTML = '<h1>a</h1><a href="#">a</a><input><button>a</button>'),
  );
  await page.ariaSnapshotJSON({ mode: 'ai', boxes: true });
  await page.evaluate(() => document.body.replaceChildren());
  return session;
}

/** The one Chromium of an agent, with a session kept ready: making one is most of what a new session costs. */
export class Chromium {
  readonly #deps: SessionDeps;
  #browser: Promise<Browser> | undefined;
  #spare: Promise<Session | undefined> | undefined;

  constructor(deps: SessionDeps) {
    this.#deps = deps;
  }

  /** A session that nobody has used. */
  async take(): Promise<Session> {
    const waiting = this.#spare;
    this.#spare = undefined;
    const spare = await waiting;
    return spare && !spare.ended.aborted ? spare : this.#create();
  }

  prepareSpare(): void {
    if (this.#browser)
      this.#spare ??= this.#create()
        .then(warmUp)
        .catch(() => undefined);
  }

  /** The next session starts it again. */
  async stop(): Promise<void> {
    const running = this.#browser;
    this.#browser = this.#spare = undefined;
    await running?.then((browser) => browser.close()).catch(() => {});
  }

  #launch(): Promise<Browser> {
    const launched = launchChromium(this.#deps.settings().executable, this.#deps.log);
    const forget = (): void => {
      if (this.#browser === launched) this.#browser = this.#spare = undefined;
    };
    launched.then((browser) => browser.on('disconnected', forget), forget);
    return launched;
  }

  async #create(): Promise<Session> {
    const browser = await (this.#browser ??= this.#launch());
    let session: Session | undefined;
    const proxy = await startProxy(this.#deps.policy, (reason) =>
      session?.note(`Blocked: ${session.secrets.mask(reason)}`),
    );
    try {
      const context = await browser.newContext({ proxy: proxy.setting, viewport: VIEWPORT });
      context.on('close', () => void proxy.close());
      session = new Session(context, this.#deps);
      await context.addInitScript(installProbe);
      await proxy.signIn(await session.tabs.open());
      return session;
    } catch (error) {
      await (session?.close('it could not start') ?? proxy.close());
      throw error;
    }
  }
}
