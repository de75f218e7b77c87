import { createReadStream } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { ErrorCode, hasCode, messageOf, MiB, ToolbusError } from '@toolbus/contracts';

const MAX_BYTES = 16 * MiB;

/** Stops just past the limit, however much more there is. */
async function readBounded(source: AsyncIterable<Buffer>, maxBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    if ((size += chunk.length) > maxBytes) break;
  }
  return Buffer.concat(chunks);
}

/** Reads a file that a person saved: UTF-8, or UTF-16 with a byte-order mark. A missing file is `NotFound`. */
export async function readText(
  file: string,
  source?: AsyncIterable<Buffer>,
  maxBytes = MAX_BYTES,
): Promise<string> {
  let bytes: Buffer;
  try {
    bytes = await readBounded(source ?? createReadStream(file), maxBytes);
  } catch (error) {
    if (hasCode(error, 'ENOENT'))
      throw new ToolbusError(ErrorCode.NotFound, `${file} does not exist. Check the path.`);
    throw new ToolbusError(ErrorCode.Invalid, `${file} cannot be read (${messageOf(error)}).`);
  }
  if (bytes.length > maxBytes) {
    throw new ToolbusError(
      ErrorCode.TooLarge,
      `${file} is larger than ${maxBytes / MiB} MiB, which is the limit.`,
    );
  }
  const text = legacyHookDecode(bytes);
  // A path or password read in the wrong encoding would fail far from here.
  if (/[\uFFFD\0]/.test(text))
    throw new ToolbusError(ErrorCode.Invalid, `${file} is not UTF-8 text. Save it as UTF-8.`);
  return text;
}
