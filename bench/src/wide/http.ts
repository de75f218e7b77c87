import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { z } from 'zod';
import type { Endpoint } from '../load/session.ts';
import { HOST } from '../processes.ts';
import { onLines, writeAll } from './lines.ts';

export type Address = Pick<Endpoint, 'port' | 'headers'>;

const agent = new Agent({ keepAlive: true, timeout: 2000 });

export const withHeaders = ({ port, headers }: Address, more: Address['headers']): Address => ({
  port,
  headers: { ...headers, ...more },
});

/** Fails unless the status is a success. */
export async function send(
  { port, headers }: Address,
  method: string,
  path: string,
  body: readonly Buffer[] = [],
): Promise<IncomingMessage> {
  const all = {
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
    'content-length': body.reduce((sum, { length }) => sum + length, 0),
    ...headers,
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const sent = request({ host: HOST, port, method, path, headers: all, agent }, resolve).on(
      'error',
      reject,
    );
    writeAll(sent, body);
    sent.end();
  });
  if ((response.statusCode ?? 0) < 300) return response;
  throw new Error(`${method} ${path}: HTTP ${response.statusCode}, ${await text(response)}`);
}

const DATA = 'data: ';

/** Passes on a JSON body, or the data of each event. Resolves at the end of the response. */
export async function readMessages(
  response: IncomingMessage,
  receive: (data: Buffer) => void,
): Promise<void> {
  const isStream = response.headers['content-type'] === 'text/event-stream';
  onLines(response, (line) => {
    if (!isStream) receive(line);
    else if (line.toString('latin1', 0, DATA.length) === DATA) receive(line.subarray(DATA.length));
  });
  await once(response, 'end');
}

export async function callApi<Reply>(
  admin: Address,
  method: string,
  path: string,
  reply: z.ZodType<Reply>,
  body?: object,
): Promise<Reply> {
  const response = await send(admin, method, `/api${path}`, body && [Buffer.from(JSON.stringify(body))]);
  return reply.parse(JSON.parse((await text(response)) || 'null'));
}
