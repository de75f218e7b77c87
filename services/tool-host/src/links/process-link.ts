import { MiB } from '@toolbus/contracts';
import { LineWriter, readLines } from '@toolbus/protocol';
import type { Child } from '../processes/children.ts';
import { type Link, LinkError, type LinkEvents } from './link.ts';

const MAX_BACKLOG = 256 * MiB;
const MAX_STDERR_LINE = 64 * 1024;

export function linkToProcess(child: Child, events: LinkEvents, correlates: boolean): Link {
  const writer = new LineWriter(child.input);
  readLines(child.output, {
    line: (text) => events.message(text),
    oversized: (message) => events.oversized(message),
  });
  for (const stream of child.diagnostics) {
    readLines(
      stream,
      {
        line: (text) => events.stderr(text.toString()),
        oversized: () => events.stderr('(a very long line)'),
      },
      MAX_STDERR_LINE,
    );
  }
  void child.ended.then((cause) => events.closed(new LinkError(cause, 'exited')));

  return {
    correlates,
    request(text, id) {
      if (writer.backlog < MAX_BACKLOG) writer.write(text);
      else events.failed(id, new LinkError('it is not reading its input', 'not-sent'));
    },
    notify: async (text) => writer.write(text),
    close() {
      writer.flush();
      return child.stop();
    },
  };
}
