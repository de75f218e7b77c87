import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { HOST } from '../processes.ts';
import { type HttpResponse, ResponseReader } from './response-reader.ts';

const SILENCE_MS = 30_000;

export const headerLines = (headers: Readonly<Record<string, string>>): string =>
  Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}\r\n`)
    .join('');

interface Exchange {
  readonly reader: ResponseReader;
  readonly resolve: (response: HttpResponse) => void;
  readonly reject: (error: Error) => void;
}

/**
 * One kept-alive HTTP connection, with one ASCII request at a time. It is written on a bare socket since it
 * shares the cores with what it measures, and a full client costs about as much for each call as a gateway.
 */
export class Connection {
  readonly #socket: Socket;
  readonly #host: string;
  #exchange: Exchange | undefined;

  static async open(port: number): Promise<Connection> {
    const socket = connect({ host: HOST, port, noDelay: true, timeout: SILENCE_MS });
    await once(socket, 'connect');
    return new Connection(socket);
  }

  private constructor(socket: Socket) {
    this.#socket = socket;
    this.#host = `${HOST}:${socket.remotePort}`;
    socket.on('data', (bytes: Buffer) => {
      const response = this.#exchange?.reader.push(bytes.toString('latin1'));
      if (response) this.#exchange?.resolve(response);
    });
    socket.on('timeout', () => socket.destroy(new Error(`No reply in ${SILENCE_MS / 1000} s.`)));
    socket.on('error', (error) => this.#exchange?.reject(error));
    socket.on('close', () => this.#exchange?.reject(new Error('The connection was closed.')));
  }

  /** `headers` is from `headerLines`, which a caller in a loop runs only once. */
  post(path: string, headers: string, body: string): Promise<HttpResponse> {
    const head = `POST ${path} HTTP/1.1\r\nhost: ${this.#host}\r\ncontent-type: application/json\r\ncontent-length: ${body.length}\r\n${headers}\r\n`;
    return new Promise((resolve, reject) => {
      if (this.#socket.destroyed) throw new Error('The connection was closed.');
      this.#exchange = { reader: new ResponseReader(), resolve, reject };
      this.#socket.write(head + body, 'latin1');
    });
  }

  close(): void {
    this.#socket.destroy();
  }

  [Symbol.dispose](): void {
    this.close();
  }
}
