import type { Logger } from '@toolbus/bus';
import { launchChromium } from './launch.ts';

/** Starts Chromium as a session would, and returns its version. */
export async function tryChromium(setting: string | undefined, log: Logger): Promise<string> {
  const browser = await launchChromium(setting, log);
  const version = browser.version();
  await browser.close();
  return version;
}
