import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, tempFolder } from '@toolbus/testing';
import { DockerComposeEnvironment, Wait } from 'testcontainers';
import { onTestFinished } from 'vitest';
import { LEDGER } from '../faults/load.ts';
import { cleanEnv, fromRoot } from '../support/toolbus.ts';

export const hasEngine = spawnSync('docker', ['info']).status === 0;

export async function docker(...args) {
  return (await promisify(execFile)('docker', args)).stdout.trim();
}

/** The servers are packages beside the config, so that npx and uvx need no registry. */
function writeConfig() {
  const folder = tempFolder();
  chmodSync(folder, 0o755);
  const source = tempFolder();
  copyFileSync(LEDGER, join(source, 'ledger.mjs'));
  writeFileSync(
    join(source, 'package.json'),
    JSON.stringify({ name: 'ledger', version: '1.0.0', bin: 'ledger.mjs' }),
  );
  execFileSync('npm', ['pack', '--silent', source], { cwd: folder });
  const wheel = 'greeter-1.0-py3-none-any.whl';
  execFileSync(
    'python3',
    ['-m', 'zipfile', '-c', join(folder, wheel), 'greeter.py', 'greeter-1.0.dist-info'],
    {
      cwd: fromRoot('tests/stack/fixtures/wheel'),
    },
  );

  const config = {
    mcpServers: {
      ledger: {
        command: 'npx',
        args: ['--yes', '--offline', '--package', '/config/ledger-1.0.0.tgz', 'ledger', '/tmp/journal'],
        instances: 'pool',
      },
      greeter: { command: 'uvx', args: ['--offline', '--from', `/config/${wheel}`, 'greeter'] },
    },
    toolGroups: { directory: '/tools', whitelist: ['Whereabouts'] },
    browser: { allowHosts: ['proxy:7411'] },
  };
  writeFileSync(join(folder, 'toolbus.json'), JSON.stringify(config));
  return folder;
}

export const DOMAIN = 'toolbus.test';

function writeCertificate() {
  const pem = join(tempFolder(), 'tls.pem');
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${DOMAIN} -keyout -`;
  writeFileSync(pem, execFileSync('openssl', request.split(' '), { stdio: 'pipe' }));
  return pem;
}

/** The real compose file, as a project of its own that goes with the test, volumes and all. */
export async function createStack(
  replicas: Record<string, number> = {},
  { ownConfig = true, tls = false } = {},
) {
  const project = `toolbus-test-${crypto.randomUUID().slice(0, 8)}`;
  const address = `127.0.0.1:${await freePort()}`;
  const files = ['docker-compose.yml', ...(tls ? ['deploy/tls.yml'] : [])];
  const pem = tls ? writeCertificate() : '';
  const env = {
    TOOLBUS_DOMAIN: DOMAIN,
    TOOLBUS_TLS_PEM: pem,
    TOOLBUS_PUBLISH: address,
    ...(ownConfig && {
      TOOLBUS_CONFIG_DIR: writeConfig(),
      TOOLBUS_TOOLS_DIR: fromRoot('tests/stack/fixtures/tools'),
    }),
  };
  const compose = async (...args) =>
    (
      await promisify(execFile)(
        'docker',
        ['compose', '-p', project, ...files.map((file) => `--file=${file}`), ...args],
        {
          cwd: fromRoot(''),
          env: cleanEnv(env),
        },
      )
    ).stdout.trim();
  const down = (...flags) =>
    compose('down', ...flags).catch(async (error) => {
      // When containers go at once, Docker can miscount them and refuse to remove their empty network.
      const onlyNetworkLeft =
        error.message.includes('has active endpoints') && (await compose('ps', '--all', '--quiet')) === '';
      if (!onlyNetworkLeft) throw error;
    });
  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') console.error(await compose('logs', '--tail', '30'));
    await down('--volumes', '--timeout', '0');
  });

  return {
    url: `http://${address}`,
    pem,
    compose,
    containers: async (...services) => (await compose('ps', '--quiet', ...services)).split('\n'),
    adminKey: () => compose('exec', '-T', 'transport', 'cat', '/var/lib/toolbus/admin-key'),
    /** Resolves once every health check passes. */
    async up() {
      const scale = Object.entries(replicas).map(([service, count]) => `--scale=${service}=${count}`);
      // Where the engine cannot build, the images are made beforehand.
      const build = process.env.STACK_IMAGES === 'built' ? '--no-build' : '--build';
      await new DockerComposeEnvironment(fromRoot(''), files)
        .withProjectName(project)
        .withEnvironment(env)
        .withClientOptions({ commandOptions: ['--wait', build, ...scale] })
        .withDefaultWaitStrategy(Wait.forAll([]))
        .up();
    },
    down,
  };
}
