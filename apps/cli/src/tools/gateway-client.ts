import { McpClient } from '@toolbus/client';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';
import { type AddressOptions, fetchFailure, findGateway, mcpUrl } from '../gateway-address.ts';

export async function openMcpClient(options: AddressOptions): Promise<McpClient> {
  const { url, headers } = await findGateway(options);
  let hasAnswered = false;
  return new McpClient('toolbus-cli', async (request) => {
    const response = await fetch(mcpUrl(url), {
      ...request,
      headers: { ...request.headers, ...headers },
    }).catch((error: unknown) => {
      request.signal?.throwIfAborted();
      if (!hasAnswered) throw fetchFailure(url, error);
      // Not "no gateway", which a script could take as leave to try again.
      throw new ToolbusError(ErrorCode.OutcomeUnknown, 'The gateway went away. The call may have run.');
    });
    hasAnswered = true;
    if (response.status !== 401) return response;
    throw new ToolbusError(
      ErrorCode.Unauthorized,
      `${url.origin} needs a valid key. Set TOOLBUS_KEY to yours.`,
    );
  });
}
