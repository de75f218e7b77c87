// What a service needs of its machine. Each replica runs these for itself, and `doctor` does where no gateway is.
import type { Logger } from '@toolbus/bus';
import { type BrowserSettings, type Finding, messageOf } from '@toolbus/contracts';
import { findBubblewrap } from '@toolbus/sandbox';
import { readLocalConfig } from '../local-config.ts';

/** Our errors end with their remedy, as a sentence of its own. */
export function splitRemedy(text: string): Pick<Finding, 'message' | 'remedy'> {
  const [, message, remedy] = /^(.*\.) ([A-Z].*?)\.?$/s.exec(text) ?? [];
  return message === undefined ? { message: text } : { message, remedy: `${remedy}.` };
}

export const configProblem = (message: string): Finding => ({
  check: 'config',
  level: 'problem',
  message,
  remedy: 'Correct the file. A running gateway applies it as you save.',
});

export async function checkConfig(given: string | undefined): Promise<Finding> {
  try {
    const { file } = (await readLocalConfig(given)).settings;
    const message =
      file === undefined ? 'There is no toolbus.json, so the defaults apply.' : `${file} is valid.`;
    return { check: 'config', level: 'ok', message };
  } catch (error) {
    return configProblem(messageOf(error));
  }
}

/** Only a warning: what cannot run without a sandbox is reported as a failed source. */
export async function checkSandbox(): Promise<Finding> {
  const found = await findBubblewrap();
  return typeof found === 'string'
    ? { check: 'sandbox', level: 'warning', ...splitRemedy(`Nothing can be confined: ${found}`) }
    : { check: 'sandbox', level: 'ok', message: 'bubblewrap can make a sandbox.' };
}

export async function checkChromium(browser: BrowserSettings | undefined, log: Logger): Promise<Finding> {
  if (browser?.enabled === false)
    return { check: 'chromium', level: 'ok', message: 'The browser is switched off.' };
  const { tryChromium } = await import('@toolbus/browser-agent/check');
  try {
    const version = await tryChromium(browser?.executable, log);
    return { check: 'chromium', level: 'ok', message: `Chromium ${version} starts.` };
  } catch (error) {
    return { check: 'chromium', level: 'problem', ...splitRemedy(messageOf(error)) };
  }
}
