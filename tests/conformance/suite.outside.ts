import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder, TestProcess } from '@toolbus/testing';
import { describe, expect, test } from 'vitest';
import { buses, startGateway } from '../support/gateway.ts';
import { fromRoot } from '../support/toolbus.ts';
import { outsideFile } from './outside-tools.ts';

const SUITE = outsideFile('@modelcontextprotocol/conformance');

// The 2026-07-28 scenarios expect the server's own keys for its questions, which only a modern server has.
const runs = [
  { revision: '2025-11-25', era: 'legacy', scored: 30, unscored: ['server-session-lifecycle'] },
  { revision: '2025-11-25', era: 'modern', scored: 30, unscored: ['json-schema-2020-12'] },
  {
    revision: '2026-07-28',
    era: 'modern',
    scored: 37,
    unscored: ['http-header-validation', 'http-custom-header-server-validation', 'json-schema-2020-12'],
  },
];

function scoredScenarios(revision) {
  const requirements = readFileSync(join(SUITE, `requirements/${revision}.yaml`), 'utf8');
  const [, section] = /^server:\n([^]*?)^client:/m.exec(requirements) ?? [];
  return [...section.matchAll(/^ {2}- (\S+)/gm)].map(([, name]) => name);
}

/** The suite writes a folder for each scenario, named for it and the time. */
function checksOf(results, scenario) {
  const folder = readdirSync(results).find(
    (name) => name.replace(/-\d{4}-\d\d-\d\dT.*/, '') === `server-${scenario}`,
  );
  return folder ? JSON.parse(readFileSync(join(results, folder, 'checks.json'), 'utf8')) : [];
}

describe.each(buses)('on %s', (bus) => {
  test.each(runs)('the $revision suite passes with a $era server', async ({ revision, era, ...expected }) => {
    const args = [fromRoot('tests/fixtures/conformance/server.mjs')];
    const gateway = await startGateway({
      bus,
      args: ['--anonymous'],
      servers: [{ name: 'fixture', prefix: '', command: process.execPath, args, era }],
    });
    const results = tempFolder();
    const flags = ['--url', gateway.mcpUrl, '--requirements', revision, '--output-dir', results];
    const suite = new TestProcess(process.execPath, [join(SUITE, 'dist/index.js'), 'server', ...flags]);
    const code = await suite.exited;

    const scored = scoredScenarios(revision);
    expect(scored).toHaveLength(expected.scored);
    for (const scenario of [...scored, ...expected.unscored]) {
      const checks = checksOf(results, scenario);
      const faults = checks.filter(({ status }) => status !== 'SUCCESS' && status !== 'INFO');
      expect.soft(faults, scenario).toEqual([]);
      expect.soft(checks, scenario).toContainEqual(expect.objectContaining({ status: 'SUCCESS' }));
    }
    expect(code, suite.stdout.slice(-4000) + suite.stderr).toBe(0);
  });
});
