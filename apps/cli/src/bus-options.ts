import type { Bus, Logger } from '@toolbus/bus';
import type { Command } from 'commander';
import type { DataFolder } from './data-folder.ts';
import { dataDirOption, option } from './options.ts';

export interface BusOptions {
  readonly dataDir?: string;
  readonly nats?: string;
  readonly natsCredentials?: string;
  readonly natsCa?: string;
  readonly natsCert?: string;
  readonly natsKey?: string;
  readonly natsReplicas?: string;
}

/** For the commands that work on the state itself, and not through a gateway. */
export const withBusOptions = (command: Command): Command =>
  command
    .addOption(dataDirOption())
    .addOption(option('--nats <urls>', 'use this NATS server or cluster, and not the embedded bus'))
    .addOption(option('--nats-credentials <file>', 'a .creds file, an NKey seed, "user:password" or a token'))
    .addOption(option('--nats-ca <file>', "the authority that signed the NATS servers' certificates"))
    .addOption(option('--nats-cert <file>', 'a client certificate for NATS'))
    .addOption(option('--nats-key <file>', "that certificate's key"))
    .addOption(
      option('--nats-replicas <count>', 'servers that keep the state (default: 3 on a cluster)').choices([
        '1',
        '3',
        '5',
      ]),
    );

export async function openBus(
  options: BusOptions,
  folder: DataFolder,
  log: Logger,
  { readOnly = false } = {},
): Promise<Bus> {
  if (options.nats === undefined)
    return (await import('@toolbus/bus/embedded')).openEmbeddedBus({ dataDir: folder.path, log, readOnly });
  return (await import('@toolbus/bus/nats')).openNatsBus({
    log,
    url: options.nats,
    credentialsFile: options.natsCredentials,
    tls: { caFile: options.natsCa, certFile: options.natsCert, keyFile: options.natsKey },
    replicas: options.natsReplicas === undefined ? undefined : Number(options.natsReplicas),
  });
}
