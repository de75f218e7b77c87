import which from 'which';

const USUAL = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  '/usr/bin/chromium',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  String.raw`C:\Program Files\Google\Chrome\Application\chrome.exe`,
  String.raw`C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe`,
];

/** `playwrights` is where Playwright's own download would be. */
export async function findExecutable(setting: string | undefined, playwrights: string): Promise<string> {
  for (const candidate of setting === undefined ? [...USUAL, playwrights] : [setting]) {
    const found = await which(candidate, { nothrow: true });
    if (found !== null) return found;
  }
  throw new Error(
    `Chromium was not found${setting === undefined ? '' : ` at "${setting}"`}. Install it ("apt install chromium", or "brew install --cask google-chrome"), or give its path as "browser.executable".`,
  );
}
