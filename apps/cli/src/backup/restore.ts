import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import type { Bus } from '@toolbus/bus';
import { collectMetrics, ErrorCode, messageOf, ToolbusError } from '@toolbus/contracts';
import { createKeyring } from '@toolbus/secrets';
import type { BackupOptions } from '../commands/backup.ts';
import { DataFolder } from '../data-folder.ts';
import { report } from '../output.ts';
import { countRecords, decodeArchive, type State } from './archive.ts';
import { fingerprintOf, readState, withBus } from './stored-state.ts';

const WRITES_AT_ONCE = 32;

async function checkSecret(state: State, folder: DataFolder): Promise<void> {
  const secret = process.env.TOOLBUS_SECRET ?? (await folder.read('secret'));
  if (secret !== undefined && createKeyring(secret).fingerprint === fingerprintOf(state)) return;
  throw new ToolbusError(
    ErrorCode.Invalid,
    `Restoring needs the secret of the gateway that was backed up, and ${secret === undefined ? 'none is set' : 'this one is another'}. Set TOOLBUS_SECRET to it, or copy that gateway's "secret" file to ${folder.pathOf('secret')}.`,
  );
}

async function overwrite(bus: Bus, current: State, restored: State): Promise<void> {
  for (const [contract, values] of restored) {
    const keys = [...new Set([...(current.get(contract)?.keys() ?? []), ...values.keys()])];
    while (keys.length > 0) {
      await Promise.all(
        keys.splice(-WRITES_AT_ONCE).map((key) => bus.store(contract).change(key, () => values.get(key))),
      );
    }
  }
}

export async function restore(file: string, options: BackupOptions): Promise<void> {
  const archive = await text(file === '-' ? process.stdin : createReadStream(file)).catch(
    (error: unknown) => {
      throw new ToolbusError(ErrorCode.Invalid, `${file} cannot be read (${messageOf(error)}).`);
    },
  );
  const state = decodeArchive(archive, file === '-' ? 'The input' : file);
  await checkSecret(state, new DataFolder(options.dataDir));

  await withBus(options, { readOnly: false }, async (bus) => {
    // Every process of a gateway serves this.
    const isRunning = await bus.request(collectMetrics, {}).then(Boolean, () => false);
    if (isRunning)
      throw new ToolbusError(
        ErrorCode.Conflict,
        'Toolbus is running on that NATS server. Stop its services first.',
      );
    const current = await readState(bus);
    if (countRecords(current) > 0 && !options.replace) {
      throw new ToolbusError(
        ErrorCode.Conflict,
        'There is state here already, which a restore would replace. Back it up, then add --replace.',
      );
    }
    await overwrite(bus, current, state);
  });
  const records = countRecords(state);
  report(options, { records }, [`Restored ${records} records. Start the gateway with the same secret.`]);
}
