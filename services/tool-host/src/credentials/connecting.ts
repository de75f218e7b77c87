// What a caller sees of a source until they have connected to it.
import {
  byKind,
  type Call,
  CONNECT_TOOL,
  ErrorCode,
  type Listing,
  type Outcome,
  RELIST,
  ToolbusError,
} from '@toolbus/contracts';
import { complete, failure, toolError } from '@toolbus/protocol';
import { type Instance, NeedsCredentials } from '../instance.ts';
import type { SourceSpec } from '../source-spec.ts';

/** The shared listing. Where credentials are all that keeps it empty, it offers the way to give them. */
export function withInvitation({ spec, listing, status }: Instance): Listing | undefined {
  const isLockedOut =
    status.status === 'needs-auth' || (status.status === 'failed' && spec.credentials?.awaitsSecrets);
  const hasNoTools = listing ? listing.tools.length === 0 : isLockedOut;
  if (!hasNoTools || !spec.credentials?.isConnectable()) return listing;
  const definition = JSON.stringify({
    name: CONNECT_TOOL,
    description: `${spec.label} shows its tools once the user has connected to it. Call this for the link to give them.`,
    inputSchema: { type: 'object' },
    annotations: { readOnlyHint: true },
  });
  return {
    ...byKind(() => []),
    ...listing,
    offers: [...new Set([...(listing?.offers ?? []), 'tools'])],
    tools: [{ key: CONNECT_TOOL, definition }],
  };
}

export const isAboutConnecting = ({ method, target }: Call): boolean =>
  method === RELIST || (target === CONNECT_TOOL && method === 'tools/call');

export async function serveConnecting(
  call: Call,
  spec: SourceSpec,
  list: () => Promise<void>,
): Promise<Outcome> {
  if (call.method !== RELIST && !spec.credentials?.hasOwn(call.caller.id)) throw new NeedsCredentials();
  await list();
  // An error, as this also answers for a tool that the caller named before it was listed.
  return call.method === RELIST
    ? complete({})
    : toolError(`${spec.label} is connected now, but no tool was run. List the tools again, and call one.`);
}

/** An outcome and not an error, or the dispatcher would try the call on every other host. */
export async function refusal(error: unknown, call: Call, { credentials }: SourceSpec): Promise<Outcome> {
  if (!(error instanceof NeedsCredentials) || !credentials) throw error;
  const advice = await credentials.advise(call.caller);
  // Clients pass a tool's error on to the model, and so to the user.
  return call.method === 'tools/call'
    ? toolError(advice)
    : failure(new ToolbusError(ErrorCode.Unauthorized, advice));
}
