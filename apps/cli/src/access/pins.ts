import { acceptTools, listPendingTools, Name, type PendingTool, validate } from '@toolbus/contracts';
import { AdminClient } from '../admin-client.ts';
import type { AddressOptions } from '../gateway-address.ts';
import { type OutputOptions, paint, plain, report } from '../output.ts';
import { differenceLines } from './differences.ts';

type PinsOptions = AddressOptions & OutputOptions;

/** Half of the hash, which is still too long for a server to make two definitions share. */
const shortHash = ({ hash }: PendingTool): string => hash.replace('sha256:', '').slice(0, 32);

export async function list(options: PinsOptions): Promise<void> {
  const pending = await (await AdminClient.find(options)).request('GET', '/pins', listPendingTools.reply);
  const lines = pending.flatMap((tool) => [
    `${paint('bold', plain(`${tool.source}: ${tool.tool}`))}  ${tool.change}  ${shortHash(tool)}`,
    ...differenceLines(tool.differences),
    '',
  ]);
  const last =
    pending.length > 0 ? 'Accept with "toolbus pins accept SOURCE HASH...".' : 'No tool is withheld.';
  report(options, pending, [...lines, last]);
}

export async function accept(source: string, given: string[], options: PinsOptions): Promise<void> {
  const admin = await AdminClient.find(options);
  const pending = await admin.request('GET', '/pins', listPendingTools.reply);
  const hashes = given.map((hash) => pending.find((tool) => shortHash(tool) === hash)?.hash ?? hash);
  const path = `/pins/${encodeURIComponent(validate(Name, source, 'Invalid source name'))}/accept`;
  const accepted = await admin.request('POST', path, acceptTools.reply, { hashes });
  report(
    options,
    accepted,
    accepted.map(({ tool }) => plain(`Accepted "${tool}" of "${source}".`)),
  );
}
