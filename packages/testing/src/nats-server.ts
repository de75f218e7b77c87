import { tempFolder, TestProcess } from './processes.ts';

export interface NatsServer {
  readonly url: string;
  /** The folder of its state. */
  readonly store: string;
  /** A page of its monitoring API, such as "varz". */
  monitor(page: string): Promise<unknown>;
  stop(): Promise<unknown>;
  /** Comes back on the same port, with the same state. */
  start(): Promise<void>;
}

/** A real `nats-server` with JetStream, on a free loopback port. */
export async function startNats(...flags: string[]): Promise<NatsServer> {
  const store = tempFolder();
  // Debian installs it in /usr/sbin, which only root has on PATH.
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  let port = '-1';
  let monitoring = '';
  let server: TestProcess;

  async function start(): Promise<void> {
    server = new TestProcess(
      'nats-server',
      ['-js', '-sd', store, '-a', '127.0.0.1', '-p', port, '-m', '-1', ...flags],
      {
        env,
      },
    );
    port = (await server.printed(/client connections on [\d.]+:(\d+)[^]*Server is ready/))[1] ?? port;
    monitoring = (await server.printed(/http monitor on (\S+)/))[1] ?? '';
  }

  await start();
  return {
    url: `nats://127.0.0.1:${port}`,
    store,
    start,
    monitor: async (page) => (await fetch(`http://${monitoring}/${page}`)).json(),
    stop: () => server.stop('SIGKILL'),
  };
}
