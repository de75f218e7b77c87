import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Logger } from '@toolbus/bus';
import { messageOf } from '@toolbus/contracts';
import { createEgressPolicy } from '@toolbus/egress';
import { type Browser, chromium } from 'playwright-core';
import { causeOf } from '../text.ts';
import { findExecutable } from './executable.ts';
import { removeLeftovers } from './leftovers.ts';
import { startProxy } from './proxy.ts';

// Chromium reads only the last --disable-features, so this repeats what Playwright's own relies on.
const DISABLED_FEATURES = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
  // These call home.
  'AimEnabled',
  'AutofillServerCommunication',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'Translate',
  // These start a renderer in each context, for an address bar that nobody sees.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This builds a new frame for each navigation.
  'RenderDocument',
];

const FLAGS = [
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
  // UDP would go around the proxy.
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-smooth-scrolling',
  // Drawing in software is quicker than emulating a GPU.
  '--disable-gpu',
];

/** No more than it needs, since the gateway's secrets are variables too. */
const PASSED_VARIABLE =
  /^(PATH|HOME|USER|TZ|LANG|LANGUAGE|LD_LIBRARY_PATH|TMPDIR|TEMP|TMP|SYSTEMROOT|LOCALAPPDATA|(LC|XDG|FONTCONFIG)_\w+)$/i;

export async function launchChromium(setting: string | undefined, log: Logger): Promise<Browser> {
  const executablePath = await findExecutable(setting, chromium.executablePath());
  // Each session has a proxy of its own. What Chromium asks for outside them goes nowhere.
  const nowhere = await startProxy(createEgressPolicy({ allowHosts: [], allowPublic: false, setting: '' }));
  const artifactsDir = await mkdtemp(join(tmpdir(), 'toolbus-downloads-'));
  const launch = (chromiumSandbox: boolean): Promise<Browser> =>
    chromium.launch({
      executablePath,
      chromiumSandbox,
      artifactsDir,
      args: FLAGS,
      proxy: nowhere.setting,
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_VARIABLE.test(name))),
      handleSIGHUP: false,
      handleSIGINT: false,
      handleSIGTERM: false,
    });
  function launchUnsandboxed(reason: string): Promise<Browser> {
    log.warn(`Chromium runs without its sandbox, because ${reason}.`);
    return launch(false);
  }

  try {
    const browser = await (process.getuid?.() === 0
      ? launchUnsandboxed('Toolbus runs as root')
      : launch(true).catch((error: unknown) => {
          if (!/sandboxing failed|No usable sandbox|new namespace|SUID sandbox/.test(messageOf(error)))
            throw error;
          return launchUnsandboxed('this system does not let it make user namespaces');
        }));
    removeLeftovers(browser, artifactsDir).catch((error: unknown) =>
      log.warn({ err: error }, 'nothing will clean up after Chromium'),
    );
    return browser.on('disconnected', () => void nowhere.close());
  } catch (error) {
    await Promise.all([nowhere.close(), rm(artifactsDir, { recursive: true, force: true })]);
    log.error({ err: error }, 'Chromium did not start');
    throw new Error(
      `${executablePath} did not start (${causeOf(error)}). The gateway's log has its output.`,
      {
        cause: error,
      },
    );
  }
}
