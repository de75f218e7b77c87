import { CATALOG_PATH, McpClient } from '@toolbus/client';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import {
  type AddressOptions,
  baseUrl,
  sendFailure,
  findGateway,
  type GatewayAddress,
  mcpUrl,
} from '../gateway-address.ts';
import { send } from '../http-request.ts';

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
    hasAnswered = true;
    const { statusCode: status = 0 } = response;
    if (status !== 401) return { status, contentType: response.headers['content-type'], text: response };
    throw new ToolbusError(
      ErrorCode.Unauthorized,
      `${url.origin} needs a valid key. Set TOOLBUS_KEY to yours.`,
    );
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
