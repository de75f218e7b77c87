import { text } from 'node:stream/consumers';
import { parseJson } from '@toolbus/client';
import { Finding, isRecord, messageOf } from '@toolbus/contracts';
import { pino } from 'pino';
import { AdminClient } from '../admin-client.ts';
import { openBus } from '../bus-options.ts';
import type { DoctorOptions } from '../commands/doctor.ts';
import { DataFolder } from '../data-folder.ts';
import { baseUrl, sendFailure, isOnThisMachine, NoGateway } from '../gateway-address.ts';
import { send } from '../http-request.ts';
import { readLocalConfig } from '../local-config.ts';
import { ExitCode, paint, plain, report } from '../output.ts';
import { checkGateway } from './gateway-checks.ts';
import { checkChromium, checkConfig, checkSandbox, splitRemedy } from './machine-checks.ts';

const PROBE_MS = 5000;

const titles = {
  config: 'Config',
  gateway: 'Gateway',
  nats: 'NATS',
  sandbox: 'Sandbox',
  chromium: 'Chromium',
  source: 'Sources',
} as const;

const marks = { ok: ['green', '✓'], warning: ['yellow', '!'], problem: ['red', '✗'] } as const;

const log = pino({ level: 'silent' });

async function checkNats(options: DoctorOptions): Promise<Finding> {
  try {
    await (await openBus(options, new DataFolder(options.dataDir), log)).close();
    return { check: 'nats', level: 'ok', message: 'It answers from this machine, with JetStream.' };
  } catch (error) {
    return { check: 'nats', level: 'problem', ...splitRemedy(messageOf(error)) };
  }
}

/** Needs no key, and says what the gateway waits for. */
async function checkReadiness(url: URL): Promise<Finding[]> {
  const body = await send(`${baseUrl(url)}/readyz`, {
    method: 'GET',
    headers: {},
    signal: AbortSignal.timeout(PROBE_MS),
  })
    .then(text)
    .catch((error: unknown) => {
      throw sendFailure(url, error);
    });
  const reply = parseJson(body);
  if (!isRecord(reply) || typeof reply.status !== 'string' || reply.status === 'ok') return [];
  const message = `The gateway is not ready: ${reply.status}.`;
  return reply.status.includes('NATS')
    ? [{ check: 'nats', level: 'problem', message, remedy: 'Start NATS. The gateway reconnects by itself.' }]
    : [{ check: 'gateway', level: 'problem', message, remedy: 'Start what it is waiting for.' }];
}

async function checkThisMachine({ config }: DoctorOptions): Promise<Finding[]> {
  const local = await readLocalConfig(config).catch(() => undefined);
  const findings = await Promise.all([
    checkConfig(config),
    checkSandbox(),
    checkChromium(local?.settings.browser, log),
  ]);
  return findings.map((finding) => ({ ...finding, subject: 'this machine' }));
}

async function examine(options: DoctorOptions): Promise<{ findings: Finding[]; isAbsent?: boolean }> {
  const admin = await AdminClient.find(options);
  const findings = options.nats === undefined ? [] : [await checkNats(options)];
  let isAbsent = false;
  try {
    findings.push(...(await checkReadiness(admin.url)));
    findings.push(...(await checkGateway(admin)));
  } catch (error) {
    isAbsent = error instanceof NoGateway;
    findings.push({ check: 'gateway', level: 'problem', ...splitRemedy(messageOf(error)) });
  }
  // This machine matters only if it is where the gateway is to run.
  if (isAbsent && isOnThisMachine(admin.url)) findings.push(...(await checkThisMachine(options)));
  else if (options.config !== undefined)
    findings.push({ ...(await checkConfig(options.config)), subject: 'this machine' });
  return { findings, isAbsent };
}

function describe({ level, subject, message, remedy }: Finding): string[] {
  const [colour, mark] = marks[level];
  const [first, ...rest] = message.split('\n').map(plain);
  return [
    `  ${paint(colour, mark)} ${subject === undefined ? '' : `${plain(subject)}: `}${first}`,
    ...rest.map((line) => `    ${paint('dim', line)}`),
    ...(remedy === undefined ? [] : [`    ${paint('cyan', '→')} ${plain(remedy)}`]),
  ];
}

export async function doctor(options: DoctorOptions): Promise<void> {
  const { findings, isAbsent } = await examine(options);
  const count = (level: Finding['level']): number => findings.filter((each) => each.level === level).length;
  const counted = (level: Finding['level']): string =>
    `${count(level)} ${level}${count(level) === 1 ? '' : 's'}`;
  const sections = Finding.shape.check.options.flatMap((check) => {
    const lines = findings.filter((finding) => finding.check === check).flatMap(describe);
    return lines.length > 0 ? [paint('bold', titles[check]), ...lines] : [];
  });
  const summary =
    count('ok') === findings.length ? 'All is well.' : `${counted('problem')}, ${counted('warning')}.`;
  report(options, findings, [...sections, '', summary]);
  if (count('problem') > 0) process.exitCode = isAbsent ? ExitCode.NoGateway : ExitCode.Failed;
}
