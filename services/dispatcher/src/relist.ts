import type { Intake } from '@toolbus/bus';
import { RELIST, relistSource, ToolbusError } from '@toolbus/contracts';
import { MODERN, readError } from '@toolbus/protocol';
import type { Dispatcher } from './handlers/method-handler.ts';

const client = { revision: MODERN, capabilities: '{}' };

/** Has a user's instance list its tools with new credentials, on the host where their calls will go. */
export const serveRelisting = ({ bus, views, callSource }: Dispatcher): Intake =>
  bus.serve(relistSource, async ({ caller, name }, { signal }) => {
    try {
      const source = views.of(caller, { source: name }).only;
      const call = { caller, client, method: RELIST, body: '{}' };
      const outcome = source && (await callSource(source, call, { signal, update: () => {} }));
      return { errorMessage: outcome?.type === 'error' ? readError(outcome.body).message : undefined };
    } catch (error) {
      if (error instanceof ToolbusError) return { errorMessage: error.message };
      throw error;
    }
  });
