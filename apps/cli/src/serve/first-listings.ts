import { pause } from '@toolbus/async';
import type { Bus } from '@toolbus/bus';
import { catalog, FIRST_ADMIN, getStatus } from '@toolbus/contracts';

const MAX_WAIT_MS = 5000;
const POLL_MS = 25;

/** A stdio client lists its tools once, the moment it has started us. So sources that have never been listed get a moment. */
export async function awaitFirstListings(bus: Bus): Promise<void> {
  const listed = await bus.store(catalog).mirror();
  for (const deadline = performance.now() + MAX_WAIT_MS; performance.now() < deadline; await pause(POLL_MS)) {
    const sources = await bus.request(getStatus, { user: FIRST_ADMIN.id }).catch(() => []);
    if (
      sources.every(
        ({ name, status }) => listed.values.has(name) || status === 'failed' || status === 'needs-auth',
      )
    )
      return;
  }
}
