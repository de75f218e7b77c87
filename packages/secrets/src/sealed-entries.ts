import { mapSecrets, type ServerEntry } from '@toolbus/contracts';
import type { Sealer } from './keyring.ts';

export const sealEntry = (sealer: Sealer, entry: ServerEntry): ServerEntry =>
  mapSecrets(entry, (value, key) => sealer.seal(value, `${entry.name}/${key}`));

export const openEntry = (sealer: Sealer, entry: ServerEntry): ServerEntry =>
  mapSecrets(entry, (value, key) => sealer.open(value, `${entry.name}/${key}`) ?? '');
