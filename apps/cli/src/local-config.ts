import { dirname, resolve } from 'node:path';
import { type Config, defaultConfig, readConfig } from '@toolbus/config-files';
import { ErrorCode, hasCode } from '@toolbus/contracts';

/** The config that `toolbus serve` would use here, and the folder that its relative paths start at. */
export async function readLocalConfig(given: string | undefined): Promise<Config & { folder: string }> {
  const file = resolve(given ?? 'toolbus.json');
  const config = await readConfig(file).catch((error: unknown) => {
    if (given !== undefined || !hasCode(error, ErrorCode.NotFound)) throw error;
    return defaultConfig(dirname(file));
  });
  return { ...config, folder: dirname(file) };
}
