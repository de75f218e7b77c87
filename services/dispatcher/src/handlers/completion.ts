import { complete, invalidParams, JsonObject, refuseLookalikeKeys } from '@toolbus/protocol';
import { findRoute } from './find-route.ts';
import type { MethodHandler } from './method-handler.ts';
import { unknownName, unknownResource } from './unknown-names.ts';

export const completeArgument: MethodHandler = (call, context, { views, callSource }, attempt) => {
  const view = views.of(call.caller, call.scope);
  const params = JsonObject.parse(call.body);
  const ref = params.object('ref');
  const type = ref?.string('type');
  const field = type === 'ref/prompt' ? 'name' : 'uri';
  const name = ref?.string(field);
  if (!ref || name === undefined || (type !== 'ref/prompt' && type !== 'ref/resource')) {
    throw invalidParams('"ref" must be a "ref/prompt" with a "name", or a "ref/resource" with a "uri".');
  }
  refuseLookalikeKeys(ref);

  const uriKind = view.lists('resourceTemplates', name) ? 'resourceTemplates' : 'resources';
  const route = findRoute(view, field === 'name' ? 'prompts' : uriKind, name, attempt);
  if (!route && field === 'name') throw unknownName(view, 'prompts', name);
  if (!route) return unknownResource(name);
  if (!route.source.offers.includes('completions')) return complete({ completion: { values: [] } });

  const { caller, client, method, trace, wantsProgress, meta } = call;
  const body = params
    .set('ref', new JsonObject().setValue('type', type).setValue(field, route.key))
    .toString();
  return callSource(route.source, { caller, client, method, trace, wantsProgress, meta, body }, context);
};
