import { basename } from 'node:path';
import type { Bus, Logger } from '@toolbus/bus';
import {
  ErrorCode,
  hasCode,
  limits,
  type Outcome,
  type Payload,
  payloadOf,
  readSavedFile,
  saveJsonFile,
  splice,
  ToolbusError,
} from '@toolbus/contracts';
import { findText, outlineOf, readRange, selectPath, shortened } from '@toolbus/discovery';
import { asObject, asString, complete, elementsOf, JsonObject } from '@toolbus/protocol';
import { CACHE, fileUri, pathOfUri } from '@toolbus/user-files';
import { LRUCache } from 'lru-cache';
import { unknownResource } from '../handlers/unknown-names.ts';
import type { InputOf } from './fixed-tools.ts';
import { type OuterCall, textBlocks } from './outer-call.ts';

const STEM = 'tool-result-';
/** In characters. */
const PREVIEW_LENGTH = 500;
const OUTLINE_LENGTH = 1000;
const HELD_MS = 60_000;

/** The user's other files are the browser's to give out, under its own tools' access. */
export const isResultUri = (uri: string): boolean =>
  pathOfUri(uri).startsWith(`${CACHE}/`) && basename(uri).startsWith(STEM) && uri.endsWith('.json');

function previewOf(result: JsonObject): string {
  const content = result.payload('content');
  const blocks = content?.startsWith('[') ? elementsOf(content) : [];
  const text = blocks.find((block) => asObject(block)?.has('text'));
  return shortened(asObject(text)?.string('text') ?? result.text('structuredContent') ?? '', PREVIEW_LENGTH);
}

const BLOCK_PATH = /^\$?\.?content\[\d+\]$/;

/** A model can take in a picture only as a block of its own. */
const isMedia = (block: Payload): boolean =>
  ['image', 'audio'].includes(asObject(block)?.string('type') ?? '');

/** Keeps results in their owner's saved files, through whichever service has the shared volume. */
export class LargeResults {
  readonly #bus: Bus;
  readonly #log: Logger;
  /** By file and JSON path, so that reading page after page costs one load. */
  readonly #held = new LRUCache<string, Buffer>({
    maxSize: 2 * limits.messageBytes,
    sizeCalculation: (bytes, key) => bytes.length + key.length,
    ttl: HELD_MS,
    ttlAutopurge: true,
  });

  constructor(bus: Bus, log: Logger) {
    this.#bus = bus;
    this.#log = log;
  }

  /** `definition` is that of the tool which the client called, and whose schema it may hold the result to. */
  async setAside({ call, offer }: OuterCall, outcome: Outcome, definition = '{}'): Promise<Outcome> {
    const { type, body } = outcome;
    const size = typeof body === 'string' ? Buffer.byteLength(body) : body.length;
    if (type !== 'complete' || size <= offer.resultBytes) return outcome;
    try {
      const result = JsonObject.parse(body);
      const kept = JsonObject.parse(definition).has('outputSchema')
        ? result.text('structuredContent')
        : undefined;
      if (kept !== undefined && Buffer.byteLength(kept) > offer.resultBytes) return outcome;

      const outline = shortened(outlineOf(body.toString()), OUTLINE_LENGTH);
      const preview = previewOf(result);
      const stem = STEM + call.target;
      const { path, mimeType } = await this.#bus.request(saveJsonFile, { user: call.caller.id, stem, body });
      const uri = fileUri(path);
      const text = `This result has ${size} bytes, so it was set aside. Use read_result on ${uri}\nOutline: ${outline}\nPreview: ${preview}`;
      const link = { type: 'resource_link', uri, name: basename(path), mimeType, size };
      const reply = new JsonObject()
        .setValue('content', [...textBlocks([text]), link])
        .set('structuredContent', kept)
        .setValue('isError', outcome.isError);
      return { ...outcome, ttlMs: undefined, body: reply.toString() };
    } catch (error) {
      // The tool has run, and its result must not be lost.
      this.#log.warn(
        { err: error, tool: call.target },
        'a large result was not set aside, and went back whole',
      );
      return outcome;
    }
  }

  async read(user: string, input: InputOf<'read_result'>, isForScript: boolean): Promise<Outcome> {
    const { uri, path, search, ...range } = input;
    const bytes = await this.#load(user, uri, path);
    if (BLOCK_PATH.test(path ?? '') && search === undefined && isMedia(payloadOf(bytes)))
      return { type: 'complete', body: splice('{"content":[', payloadOf(bytes), ']}') };
    const excerpt = search === undefined ? readRange(bytes, range) : findText(bytes, search, range);
    return complete(
      isForScript
        ? { structuredContent: excerpt }
        : { content: textBlocks([excerpt.text, excerpt.note].filter(Boolean)) },
    );
  }

  async readResource(user: string, uri: string): Promise<Outcome> {
    const bytes = await this.#load(user, uri).catch((error: unknown) => {
      if (!hasCode(error, ErrorCode.NotFound)) throw error;
    });
    if (!bytes) return unknownResource(uri);
    const text = bytes.toString();
    const outcome = complete({ contents: [{ uri, mimeType: 'application/json', text }] });
    if (Buffer.byteLength(outcome.body.toString()) < limits.messageBytes) return { ...outcome, ttlMs: 0 };
    throw new ToolbusError(
      ErrorCode.TooLarge,
      'This file does not fit in one message. Read it with read_result.',
    );
  }

  async #load(user: string, uri: string, jsonPath?: string): Promise<Buffer> {
    const path = pathOfUri(uri);
    const pieceAt = (offset: number) => this.#bus.request(readSavedFile, { user, path, offset });
    const notResult = new ToolbusError(
      ErrorCode.NotFound,
      `"${shortened(uri, 300)}" is not a result that was set aside.`,
    );
    if (!isResultUri(uri)) throw notResult;
    // Each time: this is what finds that the file is the user's, and still there.
    const { size } = await pieceAt(Number.MAX_SAFE_INTEGER);
    if (size > 2 * limits.messageBytes) throw notResult;

    const whole = (): Promise<Buffer> =>
      this.#remembered(path, async () => {
        const bytes = Buffer.alloc(size);
        for (let offset = 0, written; offset < size; offset += written) {
          written = bytes.write((await pieceAt(offset)).body, offset, 'base64');
          if (written === 0) throw notResult;
        }
        return bytes;
      });
    if (jsonPath === undefined) return whole();
    return this.#remembered(`${path}\0${jsonPath}`, async () => {
      const selected = selectPath((await whole()).toString(), jsonPath);
      return Buffer.from(asString(selected) ?? selected);
    });
  }

  async #remembered(key: string, load: () => Promise<Buffer>): Promise<Buffer> {
    const bytes = this.#held.get(key) ?? (await load());
    this.#held.set(key, bytes);
    return bytes;
  }
}
