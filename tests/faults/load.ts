import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tempFolder } from '@toolbus/testing';
import { expect, onTestFinished } from 'vitest';
import { textOf } from '../support/clients.ts';
import { postModern } from '../support/raw-http.ts';
import { fromRoot } from '../support/toolbus.ts';

export const LEDGER = fromRoot('tests/faults/fixtures/ledger.mjs');

export const SERVICES = ['transport', 'dispatcher', 'tool-host', 'config-registry', 'browser-agent'];

const CLIENTS = 6;
const PAUSE_MS = 15;
const HANG_MS = 5000;

/** A server entry, and what its instances have run, in order. */
export function ledger(name, instances, ...args) {
  const journal = join(tempFolder(), 'journal');
  return {
    entry: { name, type: 'stdio', command: process.execPath, args: [LEDGER, journal, ...args], instances },
    runs: () =>
      readFileSync(journal, 'utf8')
        .trim()
        .split('\n')
        .map((line) => ({ token: line.split(' ')[0], life: line.split(' ')[1] })),
  };
}

/** Resolves with `text` or `error`, whatever happens. */
export async function callTool(url, key, name, args = {}): Promise<{ text?: string; error?: any }> {
  try {
    const { message, status } = await postModern(
      `${url}/mcp`,
      'tools/call',
      { name, arguments: args },
      { key },
    );
    return message?.result ? { text: textOf(message.result) } : { error: message?.error ?? { status } };
  } catch (error: any) {
    return { error: { network: error.cause?.code ?? error.message } };
  }
}

/** Steady calls, each with a token of its own. As a proxy does, it goes on to the next address if it cannot connect. */
export class Load {
  readonly calls: any[] = [];
  readonly #clients;
  #isStopped = false;

  constructor({ urls, key }, sources, callMs = 20) {
    const send = async (client, source, args) => {
      for (let tried = 0; ; tried++) {
        const reply = await callTool(urls[(client + tried) % urls.length], key, `${source}_record`, args);
        if (reply.error?.network !== 'ECONNREFUSED' || tried + 1 >= urls.length) return reply;
      }
    };
    const keepCalling = async (client, source) => {
      while (!this.#isStopped) {
        const call: any = { client, source, token: crypto.randomUUID(), startedAt: performance.now() };
        this.calls.push(call);
        Object.assign(call, await send(client, source, { token: call.token, ms: callMs }));
        call.endedAt = performance.now();
        await sleep(PAUSE_MS);
      }
    };
    this.#clients = sources.flatMap((source, index) =>
      Array.from({ length: CLIENTS }, (_, client) => keepCalling(index * CLIENTS + client, source)),
    );
    onTestFinished(() => void (this.#isStopped = true));
  }

  get failures() {
    return this.calls.filter(({ error }) => error);
  }

  /** Waits until every client has had three good calls in a row since then. Returns how long the last waited for its first. */
  async servedAgain(since = performance.now(), timeout = 20_000) {
    const backAt = (client) => {
      const ended = this.calls.filter(
        (call) => call.client === client && call.endedAt && call.startedAt > since,
      );
      const good = ended.slice(ended.findLastIndex(({ error }) => error) + 1);
      return good.length < 3 ? Infinity : good[0].endedAt;
    };
    const allBackAt = () => Math.max(...this.#clients.map((_, client) => backAt(client)));
    let at = Infinity;
    await expect.poll(() => (at = allBackAt()), { timeout, interval: 100 }).toBeLessThan(Infinity);
    return Math.round(at - since);
  }

  async stop() {
    this.#isStopped = true;
    await Promise.all(this.#clients);
  }

  /** What holds through every fault. */
  async expectSound(runs) {
    await this.stop();
    const ran = new Set(runs().map(({ token }) => token));
    const where = (isWrong) => this.calls.filter(isWrong);
    expect({
      ranTwice: runs().length - ran.size,
      hung: where(({ startedAt, endedAt }) => endedAt - startedAt > HANG_MS),
      misdelivered: where(
        ({ text, token }) => text !== undefined && !(text.startsWith(token) && ran.has(token)),
      ),
      saidNotToHaveRun: where(({ error, token }) => error?.code === 1001 && ran.has(token)),
      unexplained: where(({ error }) => error && !error.network && ![1001, 1002].includes(error.code)),
    }).toEqual({ ranTwice: 0, hung: [], misdelivered: [], saidNotToHaveRun: [], unexplained: [] });
  }
}
