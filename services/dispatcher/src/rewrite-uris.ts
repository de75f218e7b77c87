import type { Payload } from '@toolbus/contracts';
import { JsonObject } from '@toolbus/protocol';

type Publish = (uri: string) => string;

function rewrite(object: JsonObject, key: string, publish: Publish): JsonObject {
  const uri = object.string(key);
  const published = uri === undefined ? uri : publish(uri);
  return published === uri ? object : object.setValue(key, published);
}

/** Where MCP Apps name the interface of a tool or result. */
export function rewriteMetaUris(meta: JsonObject, publish: Publish): JsonObject {
  meta.edit('ui', (ui) => rewrite(ui, 'resourceUri', publish));
  return rewrite(rewrite(meta, 'ui/resourceUri', publish), 'openai/outputTemplate', publish);
}

function rewriteBlock(block: JsonObject, publish: Publish): JsonObject {
  return block.string('type') === 'resource_link'
    ? rewrite(block, 'uri', publish)
    : block.edit('resource', (resource) => rewrite(resource, 'uri', publish));
}

/** Makes each URI in the result of a tool, prompt or read one that the client can read back. */
export function rewriteResultUris(result: Payload, publish: Publish): Payload {
  if (!result.includes('"uri"')) return result;
  return JsonObject.parse(result)
    .editEach('content', (block) => rewriteBlock(block, publish))
    .editEach('contents', (contents) => rewrite(contents, 'uri', publish))
    .editEach('messages', (message) => message.edit('content', (block) => rewriteBlock(block, publish)))
    .toPayload();
}
