import * as z from 'zod';
import { layOut } from '../json-layout.ts';
import { extractOnce } from '../page/extract.ts';
import { extractPages } from '../page/follow-next.ts';
import { learnPasswords } from '../page/snapshot.ts';
import { MASK } from '../sessions/secrets.ts';
import { linkTo, notes, notSaved, preview, unsavedData } from './replies.ts';
import { defineSessionTool, Selector } from './tool.ts';

export const FORMAT_VERSION = '1.0.0';

export const Selectors = z.array(z.string().min(1)).max(100);

function fileText(id: string, script: string, data: string): string {
  const members = {
    session_id: JSON.stringify(id),
    script: JSON.stringify(script),
    extracted_data: data,
    extraction_timestamp: JSON.stringify(new Date()),
    version: JSON.stringify(FORMAT_VERSION),
  };
  return `{\n${Object.entries(members)
    .map(([key, value]) => `  "${key}": ${value}`)
    .join(',\n')}\n}\n`;
}

export const extractData = defineSessionTool({
  name: 'extract_data',
  description: 'Get data from the page by one of script, selectors or table, and save it as a JSON file.',
  input: {
    script: z.string().optional().describe('JavaScript: an expression, a function, or a body with return'),
    selectors: Selectors.min(1).optional().describe('CSS; gives the text of every match'),
    table: Selector.optional().describe('CSS or ref of a table; gives its rows'),
    next: Selector.optional().describe('CSS of a "next" link to follow, joining the pages'),
    max_pages: z.int().min(1).max(500).default(50),
    frame: Selector.optional().describe('The iframe to run the script in'),
    seconds: z.number().min(0.1).max(300).default(30).describe('Time limit for each page'),
  },
  conditions: {
    if: { anyOf: [{ required: ['selectors'] }, { required: ['table'] }] },
    else: { required: ['script'] },
  },
  failure: ({ script }) => (script === undefined ? 'Data extraction failed' : 'Script execution failed'),
  async run(
    { next, max_pages: maxPages, seconds, ...wanted },
    { session, id, signal, progress, files, user },
  ) {
    const { script, selectors, table } = wanted;
    if ([script, selectors, table].filter((way) => way !== undefined).length > 1)
      throw new Error('Give only one of script, selectors and table.');
    const json = await (next === undefined
      ? session.use(
          { signal, seconds },
          async (turn) =>
            (await Promise.all([learnPasswords(turn).catch(() => {}), extractOnce(turn, wanted)]))[1],
        )
      : extractPages(session, wanted, { next, maxPages, seconds, signal, progress }));

    const { mask } = session.secrets;
    const { compact, indented } = await layOut(json, 1, mask);
    if (compact.includes(MASK) && !json.includes(MASK))
      session.note(`A password in the data was replaced with ${MASK}.`);
    // A script may be what filled the password in.
    const asked = script === undefined ? JSON.stringify({ selectors, table, next }) : mask(script);
    const text = fileText(id, asked, indented);
    const said = notes(session.takeNotes());
    const rest = await files
      .save(user, { stem: `extraction_${id.slice(0, 8)}`, extension: 'json' }, text)
      .then(
        (file) => [`💾 **Saved extraction data to:** ${file.path}`, preview(compact), ...said, linkTo(file)],
        (error: unknown) => [notSaved(error), unsavedData(compact), ...said],
      );
    return [
      `✅ Data extraction successful from session: ${id}`,
      `📊 **Data size:** ${Buffer.byteLength(compact)} bytes`,
      ...rest,
    ];
  },
});
