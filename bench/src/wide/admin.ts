import { ok, strictEqual } from 'node:assert/strict';
import { z } from 'zod';
import { addServer, removeServer, TOOLS } from './catalogs.ts';
import { ConsoleTab } from './console.ts';
import { callApi } from './http.ts';
import { BYTES } from './payloads.ts';
import { sample } from './samples.ts';
import type { Stand } from './stand.ts';

const Statuses = z.array(z.object({ name: z.string(), status: z.string() }));

const linesIn = (text: string): number => text.trim().split('\n').length;

/** What people, and not MCP clients, wait for: the admin API, the command line and the console. */
export async function timeAdministration(stand: Stand): Promise<void> {
  for (const bytes of BYTES.sizes) {
    const value = sample('Korean', bytes).toString();
    await stand.time('toolbus call', BYTES, bytes, async () => {
      const printed = await stand.cli(['call', 'local_echo', '--args', '-'], `{"value":${value},"end":true}`);
      return () => ok(printed === `${value.slice(1, -1)}\n`, 'Wrong output.');
    });
  }

  const others = linesIn(await stand.cli(['tools']));
  await using tab = await ConsoleTab.open(stand.url, stand.key);
  for (const count of TOOLS.sizes) {
    const name = `tools${count}`;
    await addServer(stand, name, `--tools=${count}`);
    await stand.timeWarm('Status, admin API', TOOLS, count, async () => {
      const statuses = await callApi(stand.admin, 'GET', '/status', Statuses);
      return () => strictEqual(statuses.find((source) => source.name === name)?.status, 'connected');
    });
    await stand.time('toolbus tools', TOOLS, count, async () => {
      const printed = await stand.cli(['tools']);
      return () => strictEqual(linesIn(printed), others + count);
    });
    await stand.time('toolbus call', TOOLS, count, async () => {
      const printed = await stand.cli(['call', `${name}_echo`]);
      return () => strictEqual(printed, 'done\n');
    });
    await stand.time('Open the Tools page, console', TOOLS, count, tab.showTools(others + count));
    await removeServer(stand, name);
  }
}
