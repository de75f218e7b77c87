// A 2025-11-25 server can fail a call with -32042: "open these URLs, then call again". Modern MCP says that with
// `input_required`, and the repeat is the new call that the server asks for.
import { type Call, ErrorCode, type Outcome, ToolbusError } from '@toolbus/contracts';
import { ELICIT, elementsOf, failure, isLegacy, JsonObject } from '@toolbus/protocol';

/** Stands where a parked call's token would. */
export const CALL_AGAIN = 'call-again';

export function translateUrlError(call: Call, outcome: Outcome): Outcome {
  if (outcome.type !== 'error' || isLegacy(call.client.revision)) return outcome;
  const error = JsonObject.parse(outcome.body);
  const elicitations = error.object('data')?.text('elicitations');
  if (Number(error.text('code')) !== ErrorCode.LegacyUrlElicitationRequired || !elicitations?.startsWith('['))
    return outcome;
  const questions = elementsOf(elicitations).map(
    (params, index) => `"url-${index}":{"method":"${ELICIT}","params":${params}}`,
  );
  return {
    type: 'input_required',
    requestState: CALL_AGAIN,
    body: `{"inputRequests":{${questions.join(',')}}}`,
  };
}

/** Calling again would only ask again. */
export function refusedUrls({ body }: Call): Outcome | undefined {
  const answers = JsonObject.parse(body).object('inputResponses');
  const isRefused = (answers?.keys() ?? []).some(
    (key) => answers?.object(key)?.string('action') !== 'accept',
  );
  return isRefused
    ? failure(
        new ToolbusError(ErrorCode.Cancelled, 'The call needs a page to be opened, and the user declined.'),
      )
    : undefined;
}
