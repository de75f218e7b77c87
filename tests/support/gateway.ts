import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startNats, tempFolder, type TestProcess } from '@toolbus/testing';
import { expect } from 'vitest';
import { connectOverHttp, connectOverStdio } from './clients.ts';
import { postModern } from './raw-http.ts';
import { runToolbus, spawnToolbus } from './toolbus.ts';

export const buses = ['embedded', 'nats'];

export const ADMIN_KEY = 'admin-key-for-tests';

const SERVICES = ['config-registry', 'tool-host', 'browser-agent', 'dispatcher', 'transport'];

/** The built product, as one process or as one for each service on a real NATS server. It ends with its test. */
export class Gateway {
  readonly folder = tempFolder();
  readonly dataDir = join(this.folder, 'data');
  readonly configFile = join(this.folder, 'toolbus.json');
  readonly key = ADMIN_KEY;
  readonly options;
  nats;
  /** By service. Embedded, each holds the one process. */
  readonly processes: Record<string, TestProcess[]> = Object.fromEntries(SERVICES.map((name) => [name, []]));
  /** One for each transport. */
  readonly urls: string[] = [];

  constructor(options) {
    this.options = options;
  }

  get url() {
    return this.urls[0];
  }

  get mcpUrl() {
    return `${this.url}/mcp`;
  }

  get allProcesses() {
    return [...new Set(Object.values(this.processes).flat())];
  }

  get logs() {
    return this.allProcesses.map(({ stdout, stderr }) => stdout + stderr).join('');
  }

  /** With no plugin groups or browser unless the config names them, as each is one more process to start. */
  writeConfig(config) {
    const text =
      typeof config === 'string'
        ? config
        : JSON.stringify({ toolGroups: { whitelist: [] }, browser: { enabled: false }, ...config }, null, 2);
    writeFileSync(`${this.configFile}.new`, text);
    renameSync(`${this.configFile}.new`, this.configFile);
  }

  /** Starts a replica of these services. A transport takes the port that its predecessor had. */
  async launch(services, index = this.processes[services[0]].length) {
    const port = this.urls[index] ? new URL(this.urls[index]).port : '0';
    const placement = this.nats ? ['--nats', this.nats.url, '--only', services.join(',')] : [];
    const child = spawnToolbus(
      [
        'serve',
        '--config',
        this.configFile,
        '--data-dir',
        this.dataDir,
        '--port',
        port,
        ...placement,
        ...(this.options.args ?? []),
      ],
      { cwd: this.folder, env: { TOOLBUS_ADMIN_KEY: ADMIN_KEY, ...this.options.env } },
    );
    for (const service of services) this.processes[service][index] = child;
    if (services.includes('transport'))
      this.urls[index] = (await child.printed(/listening on (\S+)\/mcp/))[1];
    await child.printed(/"msg":"started"/);
    return child;
  }

  /** Starts everything, and resolves when it is ready. After `stop`, it comes back on the same ports and state. */
  async start() {
    const usual = (service) => (service === 'browser-agent' && !this.options.browser ? 0 : 1);
    const replicas = (service) =>
      Array.from({ length: this.options.replicas?.[service] ?? usual(service) }, (_, index) =>
        this.launch([service], index),
      );
    await Promise.all(this.nats ? SERVICES.flatMap(replicas) : [this.launch(SERVICES, 0)]);
    for (const url of this.urls)
      await expect.poll(async () => (await fetch(`${url}/readyz`)).status).toBe(200);
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    await Promise.all(this.allProcesses.map((child) => child.stop(signal)));
  }

  async api(method, path, body?, key = ADMIN_KEY): Promise<{ status: number; body: any }> {
    const response = await fetch(`${this.url}/api${path}`, {
      method,
      headers: {
        authorization: `Bearer ${key}`,
        ...(body !== undefined && { 'content-type': 'application/json' }),
      },
      ...(body !== undefined && { body: JSON.stringify(body) }),
    });
    const text = await response.text();
    return { status: response.status, body: text === '' ? undefined : JSON.parse(text) };
  }

  async createKey(user, profile = 'all') {
    const { status, body } = await this.api('POST', '/keys', { user, profile });
    expect(status).toBe(201);
    return body.key;
  }

  async status(name) {
    return (await this.api('GET', '/status')).body.find((source) => source.name === name);
  }

  /** Resolves once these sources are connected and in the catalog. */
  async connected(...names) {
    for (const name of names) {
      await expect.poll(() => this.status(name)).toMatchObject({ status: 'connected' });
      const url = `${this.url}/servers/${encodeURIComponent(name)}/mcp`;
      await expect
        .poll(async () => (await postModern(url, 'server/discover', {}, { key: ADMIN_KEY })).message)
        .toHaveProperty('result');
    }
  }

  /** `via` is "http" or "shim". The path "/sse" picks the 2024-11-05 transport. */
  connect({ via = 'http', path = '/mcp', key = ADMIN_KEY, url = this.url, ...options }: any = {}) {
    return via === 'shim'
      ? connectOverStdio(['stdio', '--url', url + path], {
          env: { TOOLBUS_KEY: key, TOOLBUS_DATA_DIR: this.dataDir },
          ...options,
        })
      : connectOverHttp(url + path, { key, ...options });
  }

  /** Runs a command against this gateway. */
  cli(args, { env, ...options }: any = {}) {
    return runToolbus(args, {
      cwd: this.folder,
      env: { TOOLBUS_URL: this.url, TOOLBUS_KEY: ADMIN_KEY, TOOLBUS_DATA_DIR: this.dataDir, ...env },
      ...options,
    });
  }
}

/**
 * Options: `bus`, `servers` and `groups` (waited for, unless `wait` is false), `browser` settings, more `config`, `args` and `env`
 * for `serve`, on NATS `replicas` by service, and `prepare(gateway)` to run before it starts.
 */
export async function startGateway({
  bus = 'embedded',
  servers = [],
  groups = [],
  config,
  wait = true,
  prepare,
  ...options
}: any = {}) {
  const gateway = new Gateway(options);
  if (bus === 'nats') gateway.nats = await startNats();
  gateway.writeConfig({
    mcpServers: servers,
    toolGroups: { whitelist: groups },
    ...(options.browser && { browser: options.browser }),
    ...config,
  });
  await prepare?.(gateway);
  await gateway.start();
  if (wait)
    await gateway.connected(
      ...groups,
      ...(options.browser ? ['browser'] : []),
      ...servers.filter(({ enabled }) => enabled !== false).map(({ name }) => name),
    );
  return gateway;
}
