import { pause } from '@toolbus/async';
import { pathOfUri } from '@toolbus/user-files';
import * as z from 'zod';
import { parseUrl } from '../network.ts';
import { act } from '../page/act.ts';
import { explainRefusal, findElement, findMatches, POLL_MS } from '../page/elements.ts';
import { kindOfField, optionsFor, valueFor } from '../page/fields.ts';
import { askFrames } from '../page/frames.ts';
import { spellKeys } from '../page/keys.ts';
import { navigate } from '../page/navigate.ts';
import { learnPasswords } from '../page/snapshot.ts';
import { MASK, OwnError } from '../sessions/secrets.ts';
import type { Turn } from '../sessions/session.ts';
import { echo, result } from './replies.ts';
import { defineSessionTool, Selector } from './tool.ts';

export const navigateUrl = defineSessionTool({
  name: 'navigate_url',
  description: 'Go to a URL. Like every action, waits until the page settles and tells what changed.',
  input: { url: z.string() },
  failure: 'Navigation failed',
  async run({ url }, { session, signal }) {
    const target = parseUrl(url);
    const outcome = await act(session, { signal }, (turn) => navigate(turn, target));
    return [
      '✅ Navigation successful',
      `🌐 **Navigated to:** ${echo(session.secrets.mask(url))}`,
      result(outcome),
    ];
  },
});

export const clickElement = defineSessionTool({
  name: 'click_element',
  description: 'Click an element, also in frames and shadow DOM.',
  input: { selector: Selector, mode: z.enum(['double', 'right', 'hover']).optional() },
  failure: 'Click failed',
  async run({ selector, mode }, { session, signal }) {
    const outcome = await act(session, { signal }, async (turn) => {
      const element = await findElement(turn, selector);
      const options = { noWaitAfter: true, signal: turn.signal };
      const button = mode === 'right' ? 'right' : 'left';
      await (
        mode === 'hover'
          ? element.hover(options)
          : element.click({ ...options, button, clickCount: mode === 'double' ? 2 : 1 })
      ).catch((error: unknown) => explainRefusal(turn, error));
    });
    return ['✅ Element clicked successfully', `🎯 **Selector:** ${echo(selector)}`, result(outcome)];
  },
});

export const inputText = defineSessionTool({
  name: 'input_text',
  description: "Replace a field's text, or pick a select's option (several: one per line).",
  input: {
    selector: Selector,
    text: z.string(),
    submit: z.boolean().optional().describe('Then press Enter'),
  },
  failure: 'Text input failed',
  async run({ selector, text, submit }, { session, signal }) {
    let shown = MASK;
    const outcome = await act(session, { signal }, async (turn) => {
      const field = await findElement(turn, selector);
      const options = { signal: turn.signal };
      const [kind, value] = await Promise.all([kindOfField(field), valueFor(field, text)]);
      if (kind === 'password') session.secrets.add(text);
      else shown = session.secrets.mask(text);
      await (
        kind === 'list'
          ? field.selectOption(await optionsFor(field, value), options)
          : field.fill(value, options)
      ).catch((error: unknown) => explainRefusal(turn, error));
      // Many pages filter or validate on a key's release, which filling does not send.
      if (submit) await turn.tab.page.keyboard.press('Enter');
      else if (kind !== 'list') await turn.tab.page.keyboard.up('End');
    });
    return [
      '✅ Text input successful',
      `🎯 **Selector:** ${echo(selector)}`,
      `📝 **Text:** '${echo(shown)}'`,
      result(outcome),
    ];
  },
});

export const pressKey = defineSessionTool({
  name: 'press_key',
  description: 'Press a key, such as Enter, Escape, PageDown or Control+A.',
  input: { key: z.string().min(1), selector: Selector.optional() },
  failure: 'Key press failed',
  async run({ key, selector }, { session, signal }) {
    const outcome = await act(session, { signal }, async (turn) => {
      if (selector !== undefined) await (await findElement(turn, selector)).focus();
      await learnPasswords(turn);
      await turn.tab.page.keyboard.press(spellKeys(key));
    });
    // The key is not repeated: it may be part of a password.
    return ['✅ Key pressed successfully', result(outcome)];
  },
});

async function isShown(
  { tab }: Turn,
  selector: string | undefined,
  text: string | undefined,
): Promise<boolean> {
  if (selector !== undefined) {
    const found = await findMatches(tab.page, selector, true);
    return found !== undefined && (await found.all.filter({ hasText: text }).count()) > 0;
  }
  const counts = await askFrames(tab.page, (frame) =>
    frame
      .getByText(text ?? '')
      .filter({ visible: true })
      .count(),
  );
  return counts.some(Boolean);
}

export const waitFor = defineSessionTool({
  name: 'wait_for',
  description: 'Wait up to seconds until an element or text is shown, or gone. With neither, just wait.',
  isReadOnly: true,
  input: {
    selector: Selector.optional(),
    text: z.string().min(1).optional(),
    gone: z.boolean().optional(),
    seconds: z.number().min(0).max(120).default(10),
  },
  failure: 'Wait failed',
  async run({ selector, text, gone = false, seconds }, { session, signal }) {
    const outcome = await act(session, { signal, seconds: seconds + 60 }, async (turn) => {
      if (selector === undefined && text === undefined) return pause(seconds * 1000, turn.signal);
      const deadline = performance.now() + seconds * 1000;
      while ((await isShown(turn, selector, text)) === gone) {
        turn.signal.throwIfAborted();
        if (performance.now() > deadline)
          throw new OwnError(
            `"${echo(text === undefined ? (selector ?? '') : session.secrets.mask(text))}" was ${gone ? 'still' : 'not'} shown after ${seconds} s.`,
          );
        await pause(POLL_MS);
      }
      // What began while we waited is not an effect to wait for in turn.
      session.activity.begin();
    });
    return ['✅ Wait finished', result(outcome)];
  },
});

export const handleDialog = defineSessionTool({
  name: 'handle_dialog',
  description: 'Answer an open confirm or prompt dialog.',
  input: { accept: z.boolean(), text: z.string().optional() },
  async run({ accept, text }, { session, signal }) {
    const outcome = await act(session, { signal, despiteDialog: true }, async () => {
      const dialog = session.dialogs.shift();
      if (!dialog) throw new OwnError('No dialog is open.');
      await (accept ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss());
    });
    return [`✅ Dialog ${accept ? 'accepted' : 'dismissed'}`, result(outcome)];
  },
});

export const uploadFile = defineSessionTool({
  name: 'upload_file',
  description: 'Give one of your saved files to a file input, or to the button that opens one.',
  input: { selector: Selector, path: z.string() },
  failure: 'Upload failed',
  async run({ selector, path }, { session, signal, files, user }) {
    const { location } = await files.find(user, pathOfUri(path));
    const outcome = await act(session, { signal }, async (turn) => {
      const element = await findElement(turn, selector, true);
      if (await element.evaluate((found) => found.matches('input[type=file]')))
        return element.setInputFiles(location);
      const opened = turn.tab.page.waitForEvent('filechooser').catch(() => undefined);
      await element
        .click({ noWaitAfter: true, signal: turn.signal })
        .catch((error: unknown) => explainRefusal(turn, error));
      const chooser = await opened;
      if (!chooser) throw new OwnError('The element is not a file input, and a click on it opened none.');
      await chooser.setFiles(location);
    });
    return ['✅ File uploaded successfully', `🎯 **Selector:** ${echo(selector)}`, result(outcome)];
  },
});
