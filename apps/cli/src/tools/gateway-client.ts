import { CATALOG_PATH, McpClient } from '@toolbus/client';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import {
  type AddressOptions,
  baseUrl,
  sendFailure,
  findGateway,
  foreignReply,
  type GatewayAddress,
  mcpUrl,
} from '../gateway-address.ts';
import { send } from '../http-request.ts';

const MCP_CONTENT = /^(application\/json|text\/event-stream)/;

const needsKey = (url: URL): ToolbusError =>
  new ToolbusError(ErrorCode.Unauthorized, `${url.origin} needs a valid key. Set TOOLBUS_KEY to yours.`);

function clientOf(endpoint: string, { url, headers }: GatewayAddress): McpClient {
  let hasAnswered = false;
  return new McpClient('toolbus-cli', async (request) => {
    const response = await send(endpoint, {
      ...request,
      headers: { ...request.headers, ...headers },
    }).catch((error: unknown) => {
      request.signal?.throwIfAborted();
      if (!hasAnswered) throw sendFailure(url, error);
      // Not "no gateway", which a script could take as leave to try again.
      throw new ToolbusError(ErrorCode.OutcomeUnknown, 'The gateway went away. The call may have run.');
    });
    const [status, contentType] = [response.statusCode ?? 0, response.headers['content-type']];
    if (status === 401 || !(hasAnswered || MCP_CONTENT.test(contentType ?? ''))) {
      response.destroy();
      throw status === 401 ? needsKey(url) : foreignReply(url, status);
    }
    hasAnswered = true;
    return { status, contentType, text: response };
  });
}

/** `own` is what the user's MCP client gets. An endpoint that the address names stands for both. */
export async function openMcpClients(options: AddressOptions): Promise<Record<'catalog' | 'own', McpClient>> {
  const address = await findGateway(options);
  const endpoint = mcpUrl(address.url);
  const own = clientOf(endpoint, address);
  const isNamed = endpoint === address.url.href;
  return { own, catalog: isNamed ? own : clientOf(baseUrl(address.url) + CATALOG_PATH, address) };
}
