import { createParser } from 'eventsource-parser';

/** A response's text as it comes. Safari's streams are not iterable by themselves. */
export async function* textIn({ body }: Response): AsyncIterable<string> {
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) yield chunk.value;
}

/** The data of each server-sent event. */
export async function* eventsIn(text: AsyncIterable<string>): AsyncIterable<string> {
  const unread: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => data !== '' && unread.push(data) });
  for await (const chunk of text) {
    parser.feed(chunk);
    yield* unread.splice(0);
  }
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
