import type { JsonText, Payload } from '@toolbus/contracts';
import { parseMessage } from '@toolbus/protocol';
import type { HttpResponse } from '@toolbus/protocol/http-client';

export type Emit = (text: Payload) => void;

/** Passes on each message of a response, in either of its forms. */
export async function readMessages(response: HttpResponse, emit: Emit): Promise<void> {
  if (response.isEventStream) return response.events(({ data }) => emit(data));
  const text = await response.payload();
  if (text !== '') emit(text);
}

/** The error object in a response's body. A proxy's error page has none. */
export function errorIn(body: string): JsonText | undefined {
  const message = parseMessage(body);
  return !Array.isArray(message) && message.kind === 'error' ? message.error : undefined;
}
