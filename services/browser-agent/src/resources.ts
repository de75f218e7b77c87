import { isUtf8 } from 'node:buffer';
import { ErrorCode, hasCode, limits, messageOf, type Outcome, ToolbusError } from '@toolbus/contracts';
import { complete, failure } from '@toolbus/protocol';
import { isTextType, pathOfUri, type UserFiles } from '@toolbus/user-files';

const ENVELOPE_BYTES = 4096;

export async function readResource(files: UserFiles, user: string, uri: string): Promise<Outcome> {
  try {
    const { path, size, mimeType, bytes } = await files.read(user, pathOfUri(uri), 0, limits.messageBytes);
    const isText = isTextType(mimeType) && isUtf8(bytes);
    const data = isText ? { text: bytes.toString() } : { blob: bytes.toString('base64') };
    const outcome = complete({ contents: [{ uri, mimeType, ...data }] });
    if (Buffer.byteLength(outcome.body.toString()) + ENVELOPE_BYTES <= limits.messageBytes) return outcome;
    throw new ToolbusError(
      ErrorCode.TooLarge,
      `This file's ${size} bytes do not fit in one message. Read it with read_saved_file, or download /files/${path}.`,
    );
  } catch (error) {
    if (!hasCode(error, ErrorCode.NotFound)) throw error;
    return {
      ...failure(new ToolbusError(ErrorCode.InvalidParams, messageOf(error), { uri })),
      fault: 'resource-not-found',
    };
  }
}
