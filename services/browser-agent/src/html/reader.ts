import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { queuePerKey, within } from '@toolbus/async';
import { HtmlAnswer, type HtmlJob, type HtmlPage } from './job.ts';

const MAX_SECONDS = 20;

/** Reads HTML on a thread of its own, which starts on first use and is replaced if a page overwhelms it. */
export class HtmlReader {
  readonly #script: string;
  readonly #inTurn = queuePerKey();
  #worker: Worker | undefined;

  constructor(script: string) {
    this.#script = script;
  }

  read(job: HtmlJob): Promise<HtmlPage> {
    return this.#inTurn('', async () => {
      const worker = (this.#worker ??= new Worker(this.#script, {
        resourceLimits: { maxOldGenerationSizeMb: 1024 },
      }));
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
      worker.postMessage(job);
      const reply = await within(MAX_SECONDS * 1000, once(worker, 'message')).catch(() => undefined);
      if (!reply) {
        await this.close();
        throw new Error(`The page is too complex to read in ${MAX_SECONDS} s.`);
      }
      const answer = HtmlAnswer.parse(reply[0]);
      if ('error' in answer) throw new Error(answer.error);
      return answer;
    });
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}
