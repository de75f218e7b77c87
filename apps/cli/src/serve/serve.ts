import { resolve } from 'node:path';
import { deferred } from '@toolbus/async';
import type { Service, ServiceDeps } from '@toolbus/bus';
import { ANONYMOUS, ErrorCode, FIRST_ADMIN, signInLink, ToolbusError } from '@toolbus/contracts';
import { Telemetry } from '@toolbus/telemetry';
import type { HttpListener } from '@toolbus/transport';
import { destination, pino } from 'pino';
import { openBus } from '../bus-options.ts';
import { type ServeOptions, type ServiceName, SERVICES } from '../commands/serve.ts';
import { DataFolder } from '../data-folder.ts';
import { installed } from '../installed.ts';
import { banner } from './banner.ts';
import { awaitFirstListings } from './first-listings.ts';
import { tuneHeapForBuffers } from './heap.ts';
import { createServer, listen, openListener } from './listener.ts';
import { probeHandler } from './probes.ts';
import { serveReplicaReports } from './replica-reports.ts';
import { adminKey, openKeyring } from './secrets.ts';

interface Launch {
  readonly options: ServeOptions;
  readonly folder: DataFolder;
  /** Where this process serves clients over HTTP, if it does. */
  readonly listener: HttpListener | undefined;
  readonly requestStop: () => void;
}

async function startFront(
  deps: ServiceDeps,
  { options, folder, listener, requestStop }: Launch,
): Promise<Service> {
  const { createSignInToken, startTransport } = await import('@toolbus/transport');
  const { host, allowedHosts = [], publicUrl, anonymous = false } = options;
  if (!listener) {
    await awaitFirstListings(deps.bus);
    const caller = anonymous ? ANONYMOUS : FIRST_ADMIN;
    return startTransport({
      ...deps,
      serve: { input: process.stdin, output: process.stdout, caller, onEnd: requestStop },
    });
  }
  const transport = await startTransport({
    ...deps,
    serve: { listener, host, allowedHosts, publicUrl, anonymous, consoleFolder: installed.consoleFolder },
  });
  await folder.write('url', listener.url);
  // Only for a person at a terminal: in a log, it would make an admin of whoever reads it first.
  const link = process.stdout.isTTY
    ? signInLink(publicUrl?.replace(/\/$/, '') ?? listener.url, await createSignInToken(deps.bus))
    : undefined;
  process.stdout.write(banner({ url: listener.url, anonymous, signInLink: link }, folder));
  return transport;
}

// Each is loaded only where it runs.
const starters: Record<ServiceName, (deps: ServiceDeps, launch: Launch) => Promise<Service>> = {
  'config-registry': async (deps, { options, folder }) =>
    (await import('@toolbus/config-registry')).startConfigRegistry({
      ...deps,
      config: { file: resolve(options.config ?? 'toolbus.json'), required: options.config !== undefined },
      adminKey: await adminKey(folder),
    }),
  'tool-host': async (deps, { options, folder }) =>
    (await import('@toolbus/tool-host')).startToolHost({
      ...deps,
      paths: {
        dataDir: folder.path,
        credentials: [options.natsCredentials, options.natsKey].flatMap((file) =>
          file ? resolve(file) : [],
        ),
        ...installed,
      },
      onlyGroups: options.groups,
      exceptGroups: options.exceptGroups,
    }),
  'browser-agent': async (deps, { folder }) =>
    (await import('@toolbus/browser-agent')).startBrowserAgent({
      ...deps,
      paths: { dataDir: folder.path, ...installed },
    }),
  dispatcher: async (deps) =>
    (await import('@toolbus/dispatcher')).startDispatcher({ ...deps, paths: installed }),
  transport: startFront,
};

/** Before anything starts, so that a port which is taken costs nothing and is all that is said. */
async function bindPorts(
  { host, port, probePort, stdio, anonymous, only = SERVICES }: ServeOptions,
  whyNotReady: () => string | undefined,
): Promise<HttpListener | undefined> {
  const servesHttp = only.includes('transport') && !stdio;
  if (servesHttp && anonymous) (await import('@toolbus/transport')).checkAnonymousAccess(host);
  const listener = servesHttp ? await openListener(host, port) : undefined;
  if (probePort !== undefined)
    await listen(createServer(probeHandler(whyNotReady)), host, probePort, '--probe-port');
  return listener;
}

export async function serve(options: ServeOptions): Promise<void> {
  const names = options.only ?? SERVICES;
  if (options.nats === undefined && names.length < SERVICES.length) {
    throw new ToolbusError(
      ErrorCode.Invalid,
      '--only needs --nats, as services in separate processes meet there.',
    );
  }
  const log = pino({ level: options.logLevel }, destination({ fd: 2, sync: true }));
  const folder = new DataFolder(options.dataDir);
  await folder.create();

  let whyNotReady = (): string | undefined => 'starting';
  const listener = await bindPorts(options, () => whyNotReady());

  const stopRequested = deferred();
  const launch: Launch = { options, folder, listener, requestStop: stopRequested.resolve };
  // Once: a second signal ends the process the usual way, without waiting for the drain.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => stopRequested.resolve());

  const bus = await openBus(options, folder, log);
  const running: Service[] = [];
  const telemetry = await Telemetry.start(
    bus,
    options.otlpEndpoint ?? process.env.OTEL_EXPORTER_OTLP_ENDPOINT,
    running,
  );
  try {
    const keyring = await openKeyring(bus, folder);
    await folder.write('bus', options.nats === undefined ? 'embedded' : 'nats');
    for (const name of names) {
      const ownLog = log.child({ service: name });
      running.push(
        await starters[name]({ bus: telemetry.busFor(name, ownLog), keyring, log: ownLog }, launch),
      );
    }
    serveReplicaReports(bus, log, names, options);
    whyNotReady = () =>
      bus.connected
        ? running.map((service) => service.whyNotReady?.()).find(Boolean)
        : 'not connected to NATS';
    tuneHeapForBuffers();
    log.info({ services: names, replica: bus.replica }, 'started');
    await stopRequested.promise;
    whyNotReady = () => 'stopping';
    log.info('stopping');
  } finally {
    // In reverse, also after a failed start.
    for (const service of running.toReversed()) await service.stop();
    await Promise.all([telemetry.close(), bus.close()]);
  }
}
