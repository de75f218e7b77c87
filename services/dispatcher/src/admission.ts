import type { Bus } from '@toolbus/bus';
import { type Call, CURRENT, ErrorCode, Limits, MiB, settings, ToolbusError } from '@toolbus/contracts';

/** The arguments that a dispatcher holds for calls under way. */
const MAX_HELD = 1024 * MiB;
const DEFAULTS = Limits.parse({});

export interface Admission {
  /** Throws when this dispatcher is full, which has the bus offer the call to another. */
  enter(call: Call): void;
  leave(call: Call): void;
}

// One for each connected client, for as long as it stays: they wait for nothing.
const isStream = ({ method }: Call): boolean => method === 'subscriptions/listen';

export async function createAdmission(bus: Bus): Promise<Admission> {
  const config = await bus.store(settings).mirror();
  let [calls, held] = [0, 0];

  return {
    enter(call) {
      if (isStream(call)) return;
      const { maxCalls } = config.values.get(CURRENT)?.limits ?? DEFAULTS;
      if (calls >= maxCalls || held + call.body.length > MAX_HELD) {
        const remedy = calls >= maxCalls ? 'raise "limits.maxCalls"' : 'send smaller arguments';
        throw new ToolbusError(
          ErrorCode.Unavailable,
          `Toolbus is full, with ${calls} calls under way. Nothing ran: try again in a moment, add a dispatcher, or ${remedy}.`,
        );
      }
      calls++;
      held += call.body.length;
    },
    leave(call) {
      if (isStream(call)) return;
      calls--;
      held -= call.body.length;
    },
  };
}
