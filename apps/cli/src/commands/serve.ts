import { Command, InvalidArgumentError } from 'commander';
import { type BusOptions, withBusOptions } from '../bus-options.ts';
import { commaList, configOption, example, option, parsePort, parseUrl } from '../options.ts';

/** In the order in which they start. Each needs only those before it, and they stop in reverse. */
export const SERVICES = ['config-registry', 'tool-host', 'browser-agent', 'dispatcher', 'transport'] as const;
export type ServiceName = (typeof SERVICES)[number];

export interface ServeOptions extends BusOptions {
  readonly config?: string;
  readonly host: string;
  readonly port: number;
  readonly probePort?: number;
  readonly allowedHosts?: readonly string[];
  readonly publicUrl?: string;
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
  withBusOptions(new Command('serve'))
    .description('run the gateway, or some of its services')
    .addOption(configOption())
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
    .addOption(
      option('--public-url <url>', 'where browsers reach this gateway, for logins to servers').argParser(
        parseUrl,
      ),
    )
    .addOption(option('--probe-port <port>', 'also serve /healthz and /readyz here').argParser(parsePort))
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
