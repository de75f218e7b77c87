import type { HandlerContext } from '@toolbus/bus';
import type { Call, ClientCall, Outcome, Update } from '@toolbus/contracts';
import {
  checkParamHeaders,
  headerParamsOf,
  JsonObject,
  paramHeadersFor,
  refusalOfQuestion,
} from '@toolbus/protocol';
import { isResultUri } from '../discovery/large-results.ts';
import { openState, sealState } from '../request-state.ts';
import { rewriteMetaUris, rewriteResultUris } from '../rewrite-uris.ts';
import type { Route } from '../routes.ts';
import type { View } from '../view.ts';
import { findRoute } from './find-route.ts';
import type { Dispatcher, MethodHandler } from './method-handler.ts';
import { unknownName, unknownResource } from './unknown-names.ts';

/** Checks the headers that the client sent, and returns those for the server. */
function translateParamHeaders(
  route: Route,
  { body, paramHeaders }: Call,
): Record<string, string> | undefined {
  route.headerParams ??= headerParamsOf(route.definition ?? '');
  if (route.headerParams.length === 0) return undefined;
  if (paramHeaders) checkParamHeaders(route.headerParams, body, paramHeaders);
  return paramHeadersFor(route.headerParams, body);
}

function refuseUndeclaredQuestions({ client }: Call, { body }: Outcome): void {
  const questions = JsonObject.parse(body).object('inputRequests');
  for (const key of questions?.keys() ?? []) {
    const question = questions?.object(key);
    const refusal = refusalOfQuestion(
      client.capabilities,
      question?.string('method') ?? '',
      question?.object('params'),
    );
    if (refusal) throw refusal;
  }
}

function publishUris(outcome: Outcome, view: View, route: Route, call: Call): Outcome {
  const publish = (uri: string): string =>
    route.kind === 'resources' && uri === route.key
      ? (call.target ?? uri)
      : view.publishUri(route.source, uri);
  outcome.body = rewriteResultUris(outcome.body, publish);
  if (outcome.meta !== undefined)
    outcome.meta = rewriteMetaUris(JsonObject.parse(outcome.meta), publish).toString();
  return outcome;
}

async function relay(
  view: View,
  route: Route,
  call: ClientCall,
  context: HandlerContext<Update>,
  { callSource, stateSealer }: Dispatcher,
): Promise<Outcome> {
  const sealed = openState(stateSealer, route, call);
  const outgoing: Call = {
    caller: call.caller,
    client: call.client,
    method: call.method,
    target: route.key,
    trace: call.trace,
    wantsProgress: call.wantsProgress,
    requestState: sealed?.state,
    failedInputs: call.failedInputs,
    abandoned: call.abandoned,
    paramHeaders: translateParamHeaders(route, call),
    meta: call.meta,
    body: call.body,
  };
  const outcome = await callSource(route.source, outgoing, context, sealed?.parkedOn);
  if (outcome.type === 'input_required') {
    refuseUndeclaredQuestions(call, outcome);
    return sealState(stateSealer, route, call, outcome);
  }
  return outcome.type === 'complete' && !view.only ? publishUris(outcome, view, route, call) : outcome;
}

export const callByName =
  (kind: 'tools' | 'prompts'): MethodHandler =>
  (call, context, dispatcher, attempt) => {
    const view = dispatcher.views.of(call.caller, call.scope);
    const name = call.target ?? '';
    const offer = kind === 'tools' ? view.offer : undefined;
    const outer = offer && { call, context, dispatcher, view, offer };
    const isInner = attempt.via !== undefined;
    const fixed = offer?.fixed.find((each) => each === name);
    // A catalog's tool that has the name of a fixed one is reached by an inner call.
    if (outer && fixed && !(isInner && view.find(kind, name)))
      return dispatcher.discovery.callFixed(fixed, outer, attempt);

    const route = findRoute(view, kind, name, attempt);
    if (!route) throw unknownName(view, kind, name);
    const outcome = relay(view, route, call, context, dispatcher);
    if (!outer || isInner) return outcome;
    return outcome.then((whole) => dispatcher.discovery.results.setAside(outer, whole, route.definition));
  };

export const readResource: MethodHandler = async (call, context, dispatcher, attempt) => {
  const view = dispatcher.views.of(call.caller, call.scope);
  if (view.offer?.fixed.includes('read_result') && isResultUri(call.target ?? ''))
    return dispatcher.discovery.results.readResource(call.caller.id, call.target ?? '');
  const route = findRoute(view, 'resources', call.target ?? '', attempt);
  if (!route) return unknownResource(call.target ?? '');
  const outcome = await relay(view, route, call, context, dispatcher);
  return outcome.type === 'complete' ? { ...outcome, ttlMs: outcome.ttlMs ?? 0 } : outcome;
};
