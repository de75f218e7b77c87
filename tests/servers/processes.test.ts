import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@toolbus/testing';
import { describe, expect, test } from 'vitest';
import { buses, startGateway } from '../support/gateway.ts';
import { startNpmRegistry } from './fixtures/npm-registry.ts';
import { add, call, failureOf, instancesOf, processesOf, quirky, reaches } from './support.ts';

/** Starts a user's instance beside the shared one. Each has two descendants. */
async function useStubborn(gateway, server) {
  await call(await gateway.connect(), `${server.name}_life`);
  await expect.poll(() => processesOf(server).length).toBeGreaterThanOrEqual(6);
}

describe.each(buses)('on %s', (bus) => {
  test('no child or grandchild is left after disable, idle stop, SIGTERM or SIGKILL', async () => {
    const [disabled, idle, last] = ['disabled', 'idle', 'last'].map((name) =>
      quirky(name, { stubborn: true }),
    );
    const gateway = await startGateway({ bus });
    await add(gateway, disabled, last);
    await gateway.connected('disabled', 'last');

    await useStubborn(gateway, disabled);
    await gateway.api('PATCH', '/servers/disabled', { enabled: false });
    await add(gateway, { ...idle, timeouts: { idleSeconds: 1 } });
    await gateway.connected('idle');
    const client = await gateway.connect();
    const life = await call(client, 'idle_life');
    await expect.poll(() => [...processesOf(disabled), ...processesOf(idle)]).toEqual([]);
    expect(await gateway.status('idle')).toMatchObject({ status: 'connected' });
    expect(await call(client, 'idle_life')).not.toBe(life);

    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      await useStubborn(gateway, last);
      await gateway.stop(signal);
      await expect.poll(() => [...processesOf(last), ...processesOf(idle)]).toEqual([]);
      if (signal === 'SIGTERM') await gateway.start();
    }
  });

  test('a server killed mid-call fails that call within 1 s, naming it, and comes back by itself', async () => {
    const servers = ['per-user', 'single'].map((instances) => quirky(instances, {}, { instances }));
    const gateway = await startGateway({ bus, servers });
    const client = await gateway.connect();

    for (const server of servers) {
      const { name } = server;
      const life = await call(client, `${name}_life`);
      const victims = instancesOf(server);
      let killedAt = 0;
      const onprogress = () => {
        killedAt = performance.now();
        for (const pid of victims) process.kill(pid, 'SIGKILL');
      };
      const failure = await failureOf(client.callTool({ name: `${name}_hang` }, undefined, { onprogress }));
      expect(performance.now() - killedAt).toBeLessThan(1000);
      expect(failure).toContain(`Server "${name}" failed during the call`);

      await expect.poll(() => instancesOf(server).filter((pid) => !victims.includes(pid))).toHaveLength(1);
      await reaches(gateway, name, 'connected');
      expect(await call(client, `${name}_life`)).not.toBe(life);
    }
  });

  test('a child gets a minimal environment, its own env, and a HOME for each user', async () => {
    const server = quirky('probe', {}, { cwd: 'work' });
    server.args.push('${REGION}', '${UNSET:-fallback}');
    server.env = { TOKEN: 'Bearer ${REAL_TOKEN}', PORT: 8080 };
    const gateway = await startGateway({
      bus,
      servers: [server],
      env: { REAL_TOKEN: 'from-outside', REGION: 'eu', CLOUD_SECRET: 'not-for-children' },
      prepare: ({ folder }) => mkdirSync(join(folder, 'work')),
    });
    const surroundings = async (key?) =>
      JSON.parse(await call(await gateway.connect({ key }), 'probe_surroundings'));
    const { env, cwd, args } = await surroundings();

    expect(env).toMatchObject({ TOKEN: 'Bearer from-outside', PORT: '8080', PATH: process.env.PATH });
    expect(Object.keys(env).filter((name) => /^(TOOLBUS_|CLOUD_|REAL_|REGION|VITEST)/.test(name))).toEqual(
      [],
    );
    expect(JSON.stringify(env)).not.toContain('nats://');
    expect([cwd, args]).toEqual([join(gateway.folder, 'work'), ['eu', 'fallback']]);
    const other = (await surroundings(await gateway.createKey('bo'))).env;
    expect(new Set([env.HOME, env.TMPDIR, other.HOME, other.TMPDIR, process.env.HOME]).size).toBe(5);

    for (const name of ['MISSING', 'constructor']) {
      await add(gateway, quirky(name, {}, { env: { TOKEN: `\${${name}}` } }));
      await expect
        .poll(async () => (await gateway.status(name)).errorMessage)
        .toContain(`the variable ${name} is not set`);
    }
  });

  test('the cap on processes holds, and makes room by stopping instances that only report', async () => {
    const server = quirky('capped', { stubborn: true });
    const gateway = await startGateway({ bus, servers: [server], config: { limits: { maxProcesses: 2 } } });
    const [ana, bo, cy] = await Promise.all(
      ['ana', 'bo', 'cy'].map(async (user) => gateway.connect({ key: await gateway.createKey(user) })),
    );
    const life = await call(ana, 'capped_life');
    await call(bo, 'capped_life');
    expect(instancesOf(server)).toHaveLength(2);

    expect(await failureOf(cy.callTool({ name: 'capped_life' }))).toContain('Raise "limits.maxProcesses"');
    expect(instancesOf(server)).toHaveLength(2);
    expect(await call(ana, 'capped_life')).toBe(life);
    expect(await gateway.status('capped')).toMatchObject({ status: 'connected' });
  });

  test('no more servers start at once than the cap allows', async () => {
    const journal = join(tempFolder(), 'journal');
    const servers = ['a', 'b', 'c'].map((name) => quirky(name, { journal, startMs: 200 }));
    await startGateway({ bus, servers, config: { limits: { maxStarts: 1 } } });

    expect(readFileSync(journal, 'utf8')).toBe('started\ninitialized\n'.repeat(3));
  });

  test("npx finds the machine's settings and cache, although the server has a HOME of its own", async () => {
    const home = tempFolder();
    const server = quirky('npx');
    const source = join(home, 'source');
    mkdirSync(source);
    writeFileSync(join(source, 'package.json'), '{"name":"quirky","version":"1.0.0","bin":"main.mjs"}');
    writeFileSync(join(source, 'main.mjs'), `#!/usr/bin/env node\n${readFileSync(server.args[0], 'utf8')}`);
    const registry = await startNpmRegistry(source);
    writeFileSync(join(home, '.npmrc'), `registry=${registry.url}\naudit=false\nupdate-notifier=false\n`);
    const npmSettings = Object.keys(process.env).filter((name) => /^npm_config_/i.test(name));
    const gateway = await startGateway({
      bus,
      servers: [{ name: 'npx', command: 'npx', args: ['-y', 'quirky@1.0.0', ...server.args.slice(1)] }],
      env: { ...Object.fromEntries(npmSettings.map((name) => [name, undefined])), HOME: home },
    });
    expect(registry.downloads).toBe(1);

    const surroundingsOf = async (user) =>
      JSON.parse(
        await call(await gateway.connect({ key: await gateway.createKey(user) }), 'npx_surroundings'),
      );
    const [ana, ben] = [await surroundingsOf('ana'), await surroundingsOf('ben')];
    expect(ana.env.HOME).not.toBe(home);
    // Servers keep state beside their code, so each user needs their own copy of it.
    expect([
      ana.script.startsWith(ana.env.HOME),
      ben.script.startsWith(ben.env.HOME),
      ana.script === ben.script,
    ]).toEqual([true, true, false]);
    expect(registry.downloads).toBe(1);
  });
});
