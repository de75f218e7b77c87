import { expect, test } from 'vitest';
import { eras, toolNames } from '../support/clients.ts';
import { buses, startGateway } from '../support/gateway.ts';
import { initialize, post, postModern } from '../support/raw-http.ts';
import { savedPath, startBrowsing } from './support.ts';

const TIME = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d+Z`;
const RESULT = expect.stringMatching(/^📋 \*\*Result:\*\* \S/);
const LINK = 'resource_link';
const like = (pattern) => expect.stringMatching(new RegExp(pattern));

const FORM = `<title>Form</title><h1>안녕</h1><input id=name aria-label=Name><input type=file id=file>
  <button id=go onclick="out.textContent = 'Hello ' + document.querySelector('#name').value">Go</button>
  <button id=ask onclick="confirm('Sure?')">Ask</button><p id=out></p>`;

test.each(buses)(
  'every tool answers in its stated blocks, and with nothing but content, on %s',
  async (bus) => {
    const { site, client, raw, file, gateway } = await startBrowsing({ '/': FORM }, { bus });
    const { url } = site;
    const used = new Set();
    let session = {};
    async function blocks(name, args = {}, inSession = true) {
      const result = await raw(name, { ...(inSession && session), ...args });
      used.add(name);
      expect(Object.keys(result), JSON.stringify(result)).toEqual(['content']);
      return result.content.map((block) => block.text ?? block.type);
    }

    const created = await blocks('create_browser_session', { url });
    const id = created[0].split(': ')[1];
    session = { session_id: id };
    expect(created).toEqual([
      `✅ Browser session created successfully: ${id}`,
      `🌐 **URL:** ${url}`,
      '📝 **Title:** Browser Session',
      RESULT,
    ]);
    expect(await blocks('navigate_url', { url })).toEqual([
      '✅ Navigation successful',
      `🌐 **Navigated to:** ${url}`,
      like('^📋 .*HTTP 200.*"Form"'),
    ]);
    expect(await blocks('input_text', { selector: '#name', text: 'Ana' })).toEqual([
      '✅ Text input successful',
      '🎯 **Selector:** #name',
      "📝 **Text:** 'Ana'",
      RESULT,
    ]);
    expect(await blocks('click_element', { selector: '#go' })).toEqual([
      '✅ Element clicked successfully',
      '🎯 **Selector:** #go',
      '📋 **Result:** 1 line added, 0 removed:\n+ Hello Ana',
    ]);

    const script = '({ heading: document.querySelector("h1").textContent })';
    const extracted = await blocks('extract_data', { script });
    expect(extracted).toEqual([
      `✅ Data extraction successful from session: ${id}`,
      '📊 **Data size:** 20 bytes',
      like(
        String.raw`^💾 \*\*Saved extraction data to:\*\* crawl_cache/admin/extraction_${id.slice(0, 8)}_\d{8}_\d{6}_\w+\.json$`,
      ),
      '👀 **Preview:** {"heading":"안녕"}',
      LINK,
    ]);
    const path = savedPath(extracted[2]);
    expect(file(path)).toEqual({
      session_id: id,
      script,
      extracted_data: { heading: '안녕' },
      extraction_timestamp: like(`^${TIME}$`),
      version: '1.0.0',
    });
    expect(await blocks('crawl_page', { url, selectors: ['h1', '.none'] }, false)).toEqual([
      like('^✅ .* crawl_cache/admin/crawl_'),
      '📊 **Extracted 2 selectors** (nothing matched: .none)',
      like(String.raw`^⏰ \*\*Crawled at:\*\* ${TIME}$`),
      like('안녕'),
      LINK,
    ]);

    expect(await blocks('snapshot_page')).toEqual([
      like('^✅'),
      like(url),
      like(String.raw`button "Go" \[\w+\]`),
    ]);
    expect(await blocks('read_page')).toEqual([like('^✅'), like(url), like('^# 안녕')]);
    expect(await blocks('press_key', { key: 'Backspace', selector: '#name' })).toEqual([
      like('^✅'),
      like(': An\n'),
    ]);
    expect(await blocks('wait_for', { text: 'Hello' })).toEqual([like('^✅'), RESULT]);
    await blocks('click_element', { selector: '#ask' });
    expect(await blocks('handle_dialog', { accept: false })).toEqual(['✅ Dialog dismissed', RESULT]);
    expect(await blocks('manage_tabs')).toEqual(['✅ 1 tab', like(`1 .current.: ${url}`), RESULT]);
    expect(await blocks('take_screenshot')).toEqual([like('^✅'), like('^💾 .*jpg$'), 'image', LINK]);
    expect(await blocks('upload_file', { selector: '#file', path })).toEqual([
      like('^✅'),
      like('#file'),
      RESULT,
    ]);
    expect(await blocks('read_saved_file', { path }, false)).toEqual([
      like('^✅'),
      like('"heading": "안녕"'),
    ]);
    expect(await blocks('delete_saved_file', { path }, false)).toEqual([`✅ Deleted ${path}`]);
    expect(await blocks('read_saved_file', {}, false)).toEqual([like('2 saved files'), like('screenshot_')]);
    expect(await blocks('list_browser_sessions', {}, false)).toEqual(['✅ 1 open session', like(id)]);
    expect(await blocks('close_browser_session')).toEqual([`✅ Browser session closed: ${id}`]);

    expect(used).toEqual(new Set(await toolNames(client)));
    expect(Buffer.byteLength(JSON.stringify(await client.listTools()))).toBeLessThanOrEqual(10_000);
    expect(await gateway.status('browser')).toMatchObject({ kind: 'builtin', status: 'connected' });
  },
);

test('a missing argument is -32602 before 2025-11-25, and an error result from then on', async () => {
  const { mcpUrl, key } = await startGateway({ browser: {} });
  const message = expect.stringMatching(/Missing required parameter: session_id$/);
  const params = { name: 'click_element', arguments: { selector: 'a' } };
  async function callIn(revision) {
    const headers = await initialize(mcpUrl, { revision, key });
    return (await post(mcpUrl, { jsonrpc: '2.0', id: 1, method: 'tools/call', params }, { key, headers }))
      .message;
  }
  const callModern = async (call) => (await postModern(mcpUrl, 'tools/call', call, { key })).message.result;

  expect((await callIn('2025-06-18')).error).toEqual({ code: -32602, message });
  for (const result of [(await callIn('2025-11-25')).result, await callModern(params)])
    expect(result).toMatchObject({ isError: true, content: [{ text: message }] });
  const { content } = await callModern({ name: 'extract_data', arguments: { session_id: 'x' } });
  expect(content[0].text).toMatch(/Missing required parameter: script$/);
});

test('no default reply is over 8 KB, and search and paging reach the rest', async () => {
  const rows = Array.from({ length: 1500 }, (_, n) => `<a href="/${n}">"항목" ${n}</a>`).join(' ');
  const { site, open, raw } = await startBrowsing({
    '/': `<title>${'긴'.repeat(9000)}</title>${rows}<input>`,
  });
  const page = await open();
  const extracted = await page.raw('extract_data', { selectors: ['a'] });
  const replies = [
    extracted,
    await page.raw('navigate_url', { url: `${site.url}/?${'q'.repeat(9000)}` }),
    await page.raw('input_text', { selector: `input${':not(a)'.repeat(1500)}`, text: '"'.repeat(20_000) }),
    await page.raw('snapshot_page'),
    await page.raw('read_page'),
    await raw('crawl_page', { url: site.url }),
    await raw('read_saved_file', { path: savedPath(extracted.content[2].text) }),
  ];
  for (const reply of replies) {
    expect(reply.isError).toBeUndefined();
    expect(Buffer.byteLength(JSON.stringify(reply))).toBeLessThanOrEqual(8000);
  }

  await page.go('/');
  expect(await page.call('snapshot_page')).not.toContain('1499');
  expect(await page.call('snapshot_page', { search: '1499' })).toMatch(/ 1499" \[\w+\] → /);
  const [, last] = /Page 1 of (\d+)/.exec(await page.call('snapshot_page', { full: true })) ?? [];
  expect(await page.call('snapshot_page', { full: true, page: Number(last) })).toContain('textbox');
  expect(await page.call('press_key', { key: 'End' })).toContain('The view moved');
});

test.each(eras)(
  'the browser is on by default, follows its setting, and says how to get Chromium (%s)',
  async (era) => {
    const gateway = await startGateway({ config: { browser: undefined } });
    const client = await gateway.connect({ era });
    expect(await toolNames(client)).toContain('crawl_page');

    gateway.writeConfig({ browser: { enabled: false } });
    await expect.poll(() => gateway.status('browser')).toBeUndefined();
    gateway.writeConfig({ browser: { executable: '/nowhere/chromium' } });
    await gateway.connected('browser');
    const { content } = await client.callTool({
      name: 'create_browser_session',
      arguments: { url: 'about:blank' },
    });
    expect(content[0].text).toMatch(
      /not found at "\/nowhere\/chromium".*apt install chromium.*browser\.executable/,
    );
  },
);
