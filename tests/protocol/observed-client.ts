import { CreateMessageRequestSchema, ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { accept } from './probes.ts';

/** An SDK client that answers questions and records what it is sent, with the eras' differences hidden. */
export async function connectObserved(
  gateway,
  { era, onForm = ({ message }) => accept(message), ...options }: any,
) {
  const questions: any[] = [];
  const notifications: any[] = [];

  function prepare(client) {
    const isModern = era === 'modern';
    client.setRequestHandler(isModern ? 'elicitation/create' : ElicitRequestSchema, ({ params }) => {
      questions.push(params);
      return params.mode === 'url' ? { action: 'accept' } : onForm(params);
    });
    client.setRequestHandler(
      isModern ? 'sampling/createMessage' : CreateMessageRequestSchema,
      ({ params }) => ({
        role: 'assistant',
        model: 'parrot',
        content: params.messages[0].content,
      }),
    );
  }
  const capabilities = { elicitation: { form: {}, url: {} }, sampling: {} };
  const client = await gateway.connect({ era, capabilities, prepare, ...options });
  const { transport } = client;
  const deliver = transport.onmessage;
  // oxlint-disable-next-line unicorn/prefer-add-event-listener
  transport.onmessage = (message, extra) => {
    notifications.push(message);
    deliver(message, extra);
  };

  return {
    client,
    era,
    questions,
    heard: (method) =>
      notifications.filter((message) => message.method === method).map(({ params }) => params),
    forget: () => notifications.splice(0),
    callWith: (params, callOptions) =>
      era === 'modern'
        ? client.callTool(params, callOptions)
        : client.callTool(params, undefined, callOptions),

    /** To changes of the tool list, and of the URI if there is one. Returns the way to stop. */
    async subscribe(uri?) {
      if (era === 'modern') {
        const subscription = await client.listen({
          toolsListChanged: true,
          resourceSubscriptions: uri && [uri],
        });
        return () => subscription.close();
      }
      if (uri) await client.subscribeResource({ uri });
      return async () => uri && client.unsubscribeResource({ uri });
    },
  };
}
