import * as z from 'zod';
import { shownHtml } from '../in-page/values.ts';
import { askFrames } from '../page/frames.ts';
import { capture } from '../page/screenshot.ts';
import { type Line, render } from '../page/snapshot-lines.ts';
import { learnPasswords, takeSnapshot } from '../page/snapshot.ts';
import type { Session } from '../sessions/session.ts';
import { clip } from '../text.ts';
import { linkTo, notes, notSaved, pageOf } from './replies.ts';
import { defineSessionTool, PageNumber, Selector } from './tool.ts';

const MAX_INLINE_IMAGE_BYTES = 3_000_000;

const location = ({ secrets, tabs }: Session): string => `🌐 **URL:** ${clip(secrets.mask(tabs.url), 300)}`;

/** With a line on each side, which often holds the label or the button that goes with a match. */
function matching(lines: readonly Line[], search: string): Line[] {
  const fold = (text: string): string => text.normalize('NFC').toLowerCase();
  const wanted = fold(search);
  const hits = lines.map(({ text }) => fold(text).includes(wanted));
  return lines.filter((_, index) => hits[index - 1] || hits[index] || hits[index + 1]);
}

export const snapshotPage = defineSessionTool({
  name: 'snapshot_page',
  description: 'List what is in view, with refs such as [e12] to use as selectors.',
  isReadOnly: true,
  input: {
    full: z.boolean().optional().describe('The whole page'),
    search: z.string().optional().describe('Only lines with this text, from the whole page'),
    page: PageNumber,
  },
  failure: 'Snapshot failed',
  async run({ full, search, page }, { session, signal }) {
    const lines = await session.use({ signal }, takeSnapshot);
    const shown = search ? matching(lines, search) : lines.filter(({ isInView }) => full || isInView);
    return [
      `✅ Snapshot of ${shown.length} of the page's ${lines.length} lines`,
      location(session),
      ...pageOf(render(shown), page),
      ...notes(session.takeNotes()),
    ];
  },
});

export const readPage = defineSessionTool({
  name: 'read_page',
  description: "Read the page's main content as Markdown.",
  isReadOnly: true,
  input: { page: PageNumber },
  failure: 'Reading failed',
  async run({ page }, { session, signal, html }) {
    const documents = await session.use({ signal }, async (turn) => {
      await learnPasswords(turn);
      return askFrames(turn.tab.page, async (frame) => ({
        url: frame.url(),
        content: await frame.evaluate(shownHtml, false),
      }));
    });
    const read = await Promise.all(documents.flatMap((job) => (job ? [html.read(job)] : [])));
    const markdown = read.flatMap((each) => each.markdown || []).join('\n\n---\n\n');
    return [
      '✅ Page read as Markdown',
      location(session),
      ...pageOf(session.secrets.mask(markdown), page),
      ...notes(session.takeNotes()),
    ];
  },
});

export const takeScreenshot = defineSessionTool({
  name: 'take_screenshot',
  description: 'Save and show a picture of the view, the whole page or an element.',
  isReadOnly: true,
  input: { full: z.boolean().optional(), selector: Selector.optional() },
  failure: 'Screenshot failed',
  async run({ full, selector }, { session, signal, files, user, id }) {
    const image = await session.use({ signal }, (turn) => capture(turn, full, selector));
    const said = notes(session.takeNotes());
    const inline = { type: 'image', mimeType: 'image/jpeg', data: image.toString('base64') } as const;
    const shown = image.length > MAX_INLINE_IMAGE_BYTES ? 'It is too large to show here.' : inline;
    const rest = await files
      .save(user, { stem: `screenshot_${id.slice(0, 8)}`, extension: 'jpg' }, image)
      .then(
        (file) => [`💾 **Saved screenshot to:** ${file.path}`, shown, ...said, linkTo(file)],
        (error: unknown) => [notSaved(error), shown, ...said],
      );
    return ['✅ Screenshot taken', ...rest];
  },
});
