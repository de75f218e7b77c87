import { resolve } from 'node:path';
import { deferred } from '@toolbus/async';
import type { Bus, Logger, Service, ServiceDeps } from '@toolbus/bus';
import { ANONYMOUS, ErrorCode, FIRST_ADMIN, ToolbusError } from '@toolbus/contracts';
import { Telemetry } from '@toolbus/telemetry';
import { destination, pino } from 'pino';
import { type ServeOptions, type ServiceName, SERVICES } from '../commands/serve.ts';
import { DataFolder } from '../data-folder.ts';
import { installed } from '../installed.ts';
import { banner } from './banner.ts';
import { awaitFirstListings } from './first-listings.ts';
import { adminKey, openKeyring } from './secrets.ts';

interface Launch {
  readonly options: ServeOptions;
  readonly folder: DataFolder;
  readonly requestStop: () => void;
}

async function startFront(deps: ServiceDeps, { options, folder, requestStop }: Launch): Promise<Service> {
  const { startTransport } = await import('@toolbus/transport');
  const { host, port, allowedHosts = [], anonymous = false } = options;
  if (options.stdio) {
    await awaitFirstListings(deps.bus);
    const caller = anonymous ? ANONYMOUS : FIRST_ADMIN;
    return startTransport({
      ...deps,
      serve: { input: process.stdin, output: process.stdout, caller, onEnd: requestStop },
    });
  }
  const transport = await startTransport({ ...deps, serve: { host, port, allowedHosts, anonymous } });
  await folder.write('url', transport.url ?? '');
  process.stdout.write(banner(transport.url ?? '', folder, anonymous));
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
      paths: { dataDir: folder.path, ...installed },
      onlyGroups: options.groups,
      exceptGroups: options.exceptGroups,
    }),
  'browser-agent': async (deps, { folder }) =>
    (await import('@toolbus/browser-agent')).startBrowserAgent({
      ...deps,
      paths: { dataDir: folder.path, ...installed },
    }),
  dispatcher: async (deps) => (await import('@toolbus/dispatcher')).startDispatcher(deps),
  transport: startFront,
};

async function openBus({ nats }: ServeOptions, folder: DataFolder, log: Logger): Promise<Bus> {
  return nats === undefined
    ? (await import('@toolbus/bus/embedded')).openEmbeddedBus({ dataDir: folder.path, log })
    : (await import('@toolbus/bus/nats')).openNatsBus({ url: nats, log });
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

  const stopRequested = deferred();
  const launch: Launch = { options, folder, requestStop: stopRequested.resolve };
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
    for (const name of names) {
      const ownLog = log.child({ service: name });
      running.push(
        await starters[name]({ bus: telemetry.busFor(name, ownLog), keyring, log: ownLog }, launch),
      );
    }
    log.info({ services: names, replica: bus.replica }, 'started');
    await stopRequested.promise;
    log.info('stopping');
  } finally {
    // In reverse, also after a failed start.
    for (const service of running.toReversed()) await service.stop();
    await Promise.all([telemetry.close(), bus.close()]);
  }
}
