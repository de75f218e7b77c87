import { within } from '@toolbus/async';
import type { Outcome } from '@toolbus/contracts';
import { JsonObject, MODERN } from '@toolbus/protocol';
import { LinkError } from '../links/link.ts';
import type { Era } from '../source-spec.ts';
import { type Connection, type ConnectionSetup, introduce } from './connection.ts';
import { LegacyConnection } from './legacy-connection.ts';
import { ModernConnection, sendModern } from './modern-connection.ts';

/** Some legacy servers never answer a method that they do not know. */
const PROBE_MS = 3000;
const LISTEN_MS = 1000;

/** What earlier instances of a source found out, so that later ones need not ask. */
export interface EraMemory {
  era?: Era;
}

export interface Handshake extends ConnectionSetup {
  readonly replica: string;
  readonly memory: EraMemory;
  /** Aborts when the connection ends. */
  readonly signal: AbortSignal;
}

function isModern(outcome: Outcome | undefined): outcome is Outcome {
  return (
    outcome?.type === 'complete' &&
    JsonObject.parse(outcome.body).text('supportedVersions')?.includes(`"${MODERN}"`) === true
  );
}

async function connectModern(handshake: Handshake, discovered: Outcome): Promise<Connection> {
  const serverInfo: unknown = JSON.parse(discovered.serverInfo ?? 'null');
  const connection = new ModernConnection(
    handshake,
    introduce(JsonObject.parse(discovered.body), serverInfo),
  );
  await within(LISTEN_MS, connection.watchLists(handshake.signal));
  return connection;
}

export async function shakeHands(handshake: Handshake): Promise<Connection> {
  const { channel, spec, memory, replica } = handshake;
  const known = spec.era ?? memory.era;
  if (known === 'legacy') return new LegacyConnection(handshake, replica).initialize();

  const probe = sendModern(channel, 'server/discover');
  const answer = probe.outcome.catch((error: unknown) => {
    // An HTTP error is how many legacy servers decline. Other faults would meet `initialize` just the same.
    if (channel.isClosed) throw error;
    return undefined;
  });
  const early = await (known === 'modern' ? answer : within(PROBE_MS, answer));
  if (isModern(early)) {
    memory.era = 'modern';
    return connectModern(handshake, early);
  }
  if (spec.era === 'modern') throw new LinkError(`it does not speak ${MODERN}. Remove "era" from its entry`);

  // A server that was only slow to start now answers both, the probe first.
  let late: Outcome | undefined;
  answer.then((outcome) => (late = outcome)).catch(() => {});
  try {
    const connection = await new LegacyConnection(handshake, replica).initialize();
    memory.era = isModern(late) ? 'modern' : 'legacy';
    return connection;
  } catch (error) {
    if (!isModern(late)) throw error;
    memory.era = 'modern';
    return connectModern(handshake, late);
  } finally {
    probe.fail(new LinkError('it did not answer server/discover'));
  }
}
