import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { Connection } from '../load/connection.ts';
import { openSession } from '../load/session.ts';
import { ProcessGroup } from '../processes.ts';
import type { Run } from '../suites/scenario.ts';
import type { Contender, Setup, Started } from './contender.ts';

export interface Gateway extends Started {
  readonly firstCallMs: number;
  stop(): Promise<void>;
}

/** Starts a contender with no stored state, and resolves when it has answered a call. */
export async function launch(contender: Contender, { revision, flags }: Setup, run: Run): Promise<Gateway> {
  const group = new ProcessGroup(mkdtempSync(join(run.scratch, `${contender.name}-`)));
  try {
    const started = await contender.start({ group, flags, profile: run.profile });
    await group.until(async () => {
      using connection = await Connection.open(started.endpoint.port);
      const echo = await openSession(started.endpoint, revision);
      await echo(connection, 'first');
    });
    return { ...started, firstCallMs: performance.now() - started.startedAt, stop: () => group.stop() };
  } catch (error) {
    await group.stop();
    throw error;
  }
}
