import { timeAdministration } from '../wide/admin.ts';
import { timeResources, timeTools } from '../wide/catalogs.ts';
import { Figures } from '../wide/figures.ts';
import { weighCatalogs, weighPayloads } from '../wide/memory.ts';
import { timePayloads } from '../wide/payloads.ts';
import { Stand } from '../wide/stand.ts';
import { timeUsers } from '../wide/users.ts';
import type { Scenario } from './scenario.ts';

type Part = (stand: Stand) => Promise<void>;

const users: Part = timeUsers;
const payloads: Part = async (stand) => timePayloads(stand, await stand.waysIn());
const catalogs: Part = async (stand) => {
  await timeTools(stand, await stand.waysIn());
  await timeResources(stand);
};

/** It has no peers, and prints its own table, whose columns depend on the buses chosen. */
const scenario = (name: string, ...parts: Part[]): Scenario => ({
  name,
  entrants: [],
  async run(run) {
    const figures = new Figures();
    for (const contender of run.contenders.filter(({ isPeer }) => !isPeer)) {
      for (const part of parts) {
        // A new one each time, so that no part pays for what another left behind.
        await using stand = await Stand.start(contender, run, figures);
        await part(stand);
      }
    }
    console.log(`\n${figures.toString()}\n\nIn ms, unless a row says otherwise.`);
    return [];
  },
});

export const wideSuite: readonly Scenario[] = [
  scenario('wide', users, payloads, catalogs, timeAdministration, weighPayloads, weighCatalogs),
  scenario('wide-users', users),
  scenario('wide-payloads', payloads),
  scenario('wide-catalogs', catalogs),
  scenario('wide-admin', timeAdministration),
  scenario('wide-memory', weighPayloads, weighCatalogs),
];
