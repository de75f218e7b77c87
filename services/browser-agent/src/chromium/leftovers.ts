import { spawn } from 'node:child_process';
import type { Browser } from 'playwright-core';

// Its input ends when the agent does, however that ends. It tries again, as Chromium writes while it exits.
const JANITOR = `
const remove = () => process.argv.slice(1).forEach((folder) => fs.rm(folder, { recursive: true, force: true }, () => {}));
process.stdin.resume().on('close', () => [0, 1000, 5000].forEach((delay) => setTimeout(remove, delay)));`;

async function profileOf(browser: Browser): Promise<string[]> {
  const { commandLine } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getInfo');
  return /--user-data-dir="?(.+?playwright_chromiumdev_profile-\w+)/.exec(commandLine)?.slice(1) ?? [];
}

/** Has a process of its own delete Chromium's profile and downloads, which a killed agent cannot. */
export async function removeLeftovers(browser: Browser, downloads: string): Promise<void> {
  const folders = [downloads, ...(await profileOf(browser).catch(() => []))];
  const janitor = spawn(process.execPath, ['-e', JANITOR, ...folders], {
    stdio: ['pipe', 'ignore', 'ignore'],
    env: {},
    detached: true,
    windowsHide: true,
  });
  janitor.on('error', () => {}).unref();
  if (browser.isConnected()) browser.on('disconnected', () => janitor.stdin.destroy());
  else janitor.stdin.destroy();
}
