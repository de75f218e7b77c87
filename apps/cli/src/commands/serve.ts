import { Command, InvalidArgumentError } from 'commander';
import { commaList, configOption, dataDirOption, example, option, parsePort, parseUrl } from '../options.ts';

/** In the order in which they start. Each needs only those before it, and they stop in reverse. */
export const SERVICES = ['config-registry', 'tool-host', 'browser-agent', 'dispatcher', 'transport'] as const;
export type ServiceName = (typeof SERVICES)[number];

export interface ServeOptions {
  readonly config?: string;
  readonly dataDir?: string;
  readonly host: string;
  readonly port: number;
  readonly probePort?: number;
  readonly allowedHosts?: readonly string[];
  readonly nats?: string;
  readonly natsCredentials?: string;
  readonly natsCa?: string;
  readonly natsCert?: string;
  readonly natsKey?: string;
  readonly natsReplicas?: string;
  readonly only?: readonly ServiceName[];
  readonly groups?: readonly string[];
  readonly exceptGroups?: readonly string[];
  readonly stdio?: boolean;
  readonly anonymous?: boolean;
  readonly otlpEndpoint?: string;
  readonly logLevel: string;
}

function parseServices(text: string): ServiceName[] {
  const names = commaList(text);
  const services = SERVICES.filter((service) => names.includes(service));
  if (services.length === 0 || services.length < new Set(names).size)
    throw new InvalidArgumentError(`The services are ${SERVICES.join(', ')}.`);
  return services;
}

export const serveCommand = (): Command =>
  new Command('serve')
    .description('run the gateway, or some of its services')
    .addOption(configOption())
    .addOption(dataDirOption())
    .addOption(option('--host <address>', 'the address to listen on').default('127.0.0.1'))
    .addOption(
      option('--port <port>', 'the port to listen on; 0 picks a free one').argParser(parsePort).default(7411),
    )
    .addOption(
      option(
        '--allowed-hosts <names>',
        'host names that clients use for this gateway, with commas',
      ).argParser(commaList),
    )
    .addOption(option('--probe-port <port>', 'also serve /healthz and /readyz here').argParser(parsePort))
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
    )
    .addOption(
      option('--only <services>', `run only these, with commas: ${SERVICES.join(', ')}`).argParser(
        parseServices,
      ),
    )
    .addOption(
      option('--groups <names>', 'as a tool host, run only these plugin groups and no servers').argParser(
        commaList,
      ),
    )
    .addOption(
      option('--except-groups <names>', 'as a tool host, leave these plugin groups to others').argParser(
        commaList,
      ),
    )
    .addOption(option('--stdio', 'serve one client on standard input, and not HTTP'))
    .addOption(option('--anonymous', 'let MCP clients in without a key, on a loopback address only'))
    .addOption(
      option('--otlp-endpoint <url>', 'send OpenTelemetry traces to this OTLP/HTTP collector').argParser(
        parseUrl,
      ),
    )
    .addOption(
      option('--log-level <level>', 'how much to log')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .addHelpText(
      'after',
      example(
        'toolbus serve --config toolbus.json',
        'toolbus serve --nats nats://127.0.0.1:4222 --only tool-host',
      ),
    )
    .action(async (options: ServeOptions) => (await import('../serve/serve.ts')).serve(options));
