import { ErrorCode, type JsonText, type Outcome, type Payload } from '@toolbus/contracts';
import { JsonObject, prepend, withMember } from './json-object.ts';

const FIRST_WITH_AUDIO = '2025-03-26';
const FIRST_WITH_LINKS = '2025-06-18';
export const FIRST_WITH_ARGUMENT_ERRORS_AS_RESULTS = '2025-11-25';

/** Content of a type that the revision lacks becomes a type that it has, with the same data. */
function downgradeBlock(block: JsonObject, revision: string): JsonObject {
  const type = block.string('type');
  if (type === 'resource_link') {
    block.take('type');
    return new JsonObject().setValue('type', 'text').setValue('text', `Resource link: ${block.toString()}`);
  }
  if (type === 'audio' && revision < FIRST_WITH_AUDIO) {
    const resource = new JsonObject()
      .setValue('uri', 'toolbus:audio')
      .set('mimeType', block.take('mimeType'))
      .set('blob', block.take('data'));
    return block.setValue('type', 'resource').set('resource', resource);
  }
  return block;
}

const hasNewerContent = (body: Payload, revision: string): boolean =>
  revision < FIRST_WITH_LINKS && (body.includes('"resource_link"') || body.includes('"audio"'));

function downgradeToolResult(body: Payload, revision: string): Payload {
  if (!hasNewerContent(body, revision) && !body.includes('"structuredContent"')) return body;
  const result = JsonObject.parse(body);
  const structure = result.payload('structuredContent');
  if (structure?.startsWith('{') === false)
    result.set('structuredContent', new JsonObject().set('result', structure));
  if (hasNewerContent(body, revision)) result.editEach('content', (block) => downgradeBlock(block, revision));
  return result.toPayload();
}

function downgradePrompt(body: Payload, revision: string): Payload {
  if (!hasNewerContent(body, revision)) return body;
  return JsonObject.parse(body)
    .editEach('messages', (message) => message.edit('content', (block) => downgradeBlock(block, revision)))
    .toPayload();
}

const downgrades = new Map([
  ['tools/call', downgradeToolResult],
  ['prompts/get', downgradePrompt],
]);

export function legacyResult({ meta, body }: Outcome, method: string, revision: string): Payload {
  return prepend(withMember('', '_meta', meta), downgrades.get(method)?.(body, revision) ?? body);
}

export function legacyError({ fault, body }: Outcome): Payload {
  if (fault !== 'resource-not-found') return body;
  return JsonObject.parse(body).setValue('code', ErrorCode.LegacyResourceNotFound).toString();
}

/** Legacy clients refuse a whole list over one `outputSchema` that is not for an object. */
export function legacyTool(definition: JsonText): JsonText {
  if (!definition.includes('"outputSchema"')) return definition;
  const tool = JsonObject.parse(definition);
  if (tool.object('outputSchema')?.string('type') === 'object') return definition;
  tool.take('outputSchema');
  return tool.toString();
}
