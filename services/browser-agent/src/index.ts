import { hostname } from 'node:os';
import { coalesced, within } from '@toolbus/async';
import type { Intake, Service, ServiceDeps } from '@toolbus/bus';
import {
  BROWSER_SOURCE as source,
  BrowserSettings,
  builtInSources,
  CURRENT,
  FileSettings,
  type HostReport,
  hostStatusChanged,
  listBrowserSessions,
  servers,
  settings,
  sourceCall,
} from '@toolbus/contracts';
import { ListingPublisher, onNewRegistry, serveReports } from '@toolbus/hosting';
import { serveUserFiles, UserFiles, volumeOf, watchSharing } from '@toolbus/user-files';
import type { Agent } from './agent.ts';
import { createCallHandler } from './calls.ts';
import { HtmlReader } from './html/reader.ts';
import { listing, SERVER_INFO } from './listing.ts';
import { followPolicy } from './network.ts';
import { serveSessionLists } from './sessions/across-agents.ts';
import { Sessions } from './sessions/sessions.ts';

const FIRST_LISTING_MS = 1000;

export interface BrowserAgentDeps extends ServiceDeps {
  readonly paths: { readonly dataDir: string; readonly htmlWorker: string };
}

export async function startBrowserAgent({ bus, log, paths }: BrowserAgentDeps): Promise<Service> {
  const [config, entries] = await Promise.all([bus.store(settings).mirror(), bus.store(servers).mirror()]);
  const current = () => config.values.get(CURRENT);
  const browserSettings = (): BrowserSettings => current()?.browser ?? BrowserSettings.parse({});
  const files = new UserFiles(paths.dataDir, () => current()?.files ?? FileSettings.parse({}));
  const policy = followPolicy(browserSettings);
  const sessions = new Sessions({ replica: bus.replica, settings: browserSettings, policy, files, log });
  const agent: Agent = { bus, files, policy, sessions, html: new HtmlReader(paths.htmlWorker) };

  const handleCall = createCallHandler(agent);
  const publisher = new ListingPublisher(bus, source);
  let report: HostReport = {
    source,
    replica: bus.replica,
    host: `${hostname()}:${process.pid}`,
    status: 'connected',
    serverInfo: SERVER_INFO,
  };
  let calls: Intake | undefined;
  let savedFiles: Service | undefined;
  let published: Promise<void> = Promise.resolve();
  let isStopped = false;

  function republish(): void {
    if (calls) published = publisher.publish(undefined, listing());
  }

  const apply = coalesced(async () => {
    // Not before the settings are known, or files would expire by the default time.
    if (current() && !isStopped) savedFiles ??= serveUserFiles({ bus, log }, files);
    const isWanted = !isStopped && builtInSources(current(), entries.values).includes(source);
    if (isWanted === (calls !== undefined)) return;
    const ending = calls;
    calls = isWanted ? bus.serve(sourceCall(source), handleCall) : undefined;
    bus.publish(hostStatusChanged, { source, replica: bus.replica, report: calls && report });
    republish();
    if (!ending) return;
    await ending.drain();
    await sessions.closeAll('the browser was switched off');
  });

  const volume = (): string => volumeOf(paths.dataDir, current()?.files);
  function reportSharing(apart: readonly string[]): void {
    const errorMessage =
      apart.length === 0
        ? undefined
        : `The browser agents do not share one volume, so saved files will seem to be missing. Mount the same folder at ${volume()} on each, or set "files.directory".`;
    if (errorMessage) log.error({ apart }, errorMessage);
    else log.info('the browser agents share one volume again');
    report = { ...report, status: errorMessage ? 'failed' : 'connected', errorMessage };
    if (calls) bus.publish(hostStatusChanged, { source, replica: bus.replica, report });
  }

  const intakes = [
    serveReports(bus, () => ({ shared: calls ? [report] : [], own: [] })),
    serveSessionLists(agent),
  ];
  const subscriptions = [
    config.onChange(() => void apply()),
    entries.onChange(() => void apply()),
    onNewRegistry(bus, republish),
    watchSharing({
      own: bus.replica,
      replicas: () => bus.replicas(listBrowserSessions),
      volume,
      onChange: reportSharing,
    }),
  ];
  await apply();
  await within(FIRST_LISTING_MS, published);

  return {
    async stop() {
      isStopped = true;
      for (const unsubscribe of subscriptions) unsubscribe();
      await apply();
      publisher.close();
      await Promise.all([...intakes.map((intake) => intake.drain()), savedFiles?.stop(), agent.html.close()]);
    },
  };
}
