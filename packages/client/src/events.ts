import { createParser } from 'eventsource-parser';

/** Passes on the data of each server-sent event, and resolves when the stream ends. */
export async function readEvents({ body }: Response, onData: (data: string) => void): Promise<void> {
  if (!body) return;
  const parser = createParser({ onEvent: ({ data }) => data !== '' && onData(data) });
  // Safari's streams are not iterable.
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) parser.feed(chunk.value);
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
