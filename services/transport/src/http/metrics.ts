import type { Bus } from '@toolbus/bus';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import type { Reply } from './replies.ts';

/** For admins, since it names every source. */
export async function sendMetrics(bus: Bus, reply: Reply): Promise<void> {
  if (!reply.caller.admin) throw new ToolbusError(ErrorCode.Forbidden, "/metrics needs an admin's key.");
  const { contentType, text } = await (await import('@toolbus/telemetry/exposition')).scrapeMetrics(bus);
  reply.end(text, 200, { 'content-type': contentType });
}
