import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { ErrorCode, hasCode, messageOf, ToolbusError } from '@toolbus/contracts';

type FileName = 'admin-key' | 'secret' | 'url' | 'bus';

/** The small files by which a gateway and the commands on its machine find each other. */
export class DataFolder {
  readonly path: string;

  constructor(path: string = join(homedir(), '.toolbus')) {
    this.path = resolve(path);
  }

  pathOf(name: FileName): string {
    return join(this.path, name);
  }

  async create(): Promise<void> {
    await mkdir(this.path, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
      throw this.#unusable(error);
    });
  }

  async read(name: FileName): Promise<string | undefined> {
    try {
      return (await readFile(this.pathOf(name), 'utf8')).trim() || undefined;
    } catch (error) {
      if (hasCode(error, 'ENOENT')) return undefined;
      throw this.#unusable(error);
    }
  }

  async write(name: FileName, text: string): Promise<void> {
    await writeFile(this.pathOf(name), `${text}\n`, { mode: 0o600 });
  }

  /** Of several services that start at once, one makes the value and all get the same. */
  async readOrCreate(name: FileName, create: () => string): Promise<string> {
    const existing = await this.read(name);
    if (existing !== undefined) return existing;
    const draft = `${this.pathOf(name)}.${crypto.randomUUID()}`;
    try {
      await writeFile(draft, `${create()}\n`, { mode: 0o600, flush: true });
      await link(draft, this.pathOf(name));
    } catch (error) {
      if (!hasCode(error, 'EEXIST')) throw this.#unusable(error);
    } finally {
      await rm(draft, { force: true });
    }
    const value = await this.read(name);
    if (value === undefined)
      throw new ToolbusError(
        ErrorCode.Invalid,
        `${this.pathOf(name)} is empty. Restore it, or delete it to have a new one made.`,
      );
    return value;
  }

  #unusable(error: unknown): ToolbusError {
    return new ToolbusError(
      ErrorCode.Invalid,
      `The data folder ${this.path} cannot be used (${messageOf(error)}). Pick another with --data-dir.`,
    );
  }
}
