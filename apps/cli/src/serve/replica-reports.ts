import { hostname } from 'node:os';
import type { Bus, Logger } from '@toolbus/bus';
import {
  checkReplica,
  CURRENT,
  describeReplica,
  type Finding,
  getConfigError,
  PRODUCT,
  settings,
} from '@toolbus/contracts';
import type { ServeOptions, ServiceName } from '../commands/serve.ts';

const checks = () => import('../doctor/machine-checks.ts');

/** What this process tells the console and `toolbus doctor` about itself. */
export function serveReplicaReports(
  bus: Bus,
  log: Logger,
  services: readonly ServiceName[],
  options: ServeOptions,
): void {
  const host = `${hostname()}:${process.pid}`;
  const current = () => bus.store(settings).get(CURRENT);

  async function configError(): Promise<string | undefined> {
    if (!services.includes('config-registry')) return undefined;
    return (await bus.request(getConfigError, {}, { replica: bus.replica })).errorMessage;
  }

  /** A file can be valid and still be refused, as when it names a server that the API owns. */
  async function checkConfig(): Promise<Finding | undefined> {
    if (!services.includes('config-registry')) return undefined;
    const { checkConfig: checkFile, configProblem } = await checks();
    const finding = await checkFile(options.config ?? (await current())?.file);
    const refusal = await configError();
    return finding.level === 'ok' && refusal !== undefined ? configProblem(refusal) : finding;
  }

  bus.serve(describeReplica, async () => ({
    replica: bus.replica,
    host,
    version: PRODUCT.version,
    bus: options.nats === undefined ? ('embedded' as const) : ('nats' as const),
    services: [...services],
    startedAt: new Date(performance.timeOrigin).toISOString(),
    memoryBytes: process.memoryUsage.rss(),
    configError: await configError(),
  }));

  bus.serve(checkReplica, async () => {
    const { checkChromium, checkSandbox } = await checks();
    const browser = (await current())?.browser;
    const findings = await Promise.all([
      checkConfig(),
      services.includes('tool-host') ? checkSandbox() : undefined,
      services.includes('browser-agent') ? checkChromium(browser, log) : undefined,
    ]);
    return findings.flatMap((finding) => (finding ? [{ ...finding, subject: host }] : []));
  });
}
