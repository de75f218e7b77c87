import { spawnSync } from 'node:child_process';
import { chromium } from 'playwright-core';

/** The system's Chromium, or failing that Playwright's own. */
export function launchChromium() {
  const found = spawnSync('which', ['chromium', 'chromium-browser', 'google-chrome'], { encoding: 'utf8' });
  return chromium.launch({ executablePath: found.stdout.split('\n')[0] || undefined });
}
