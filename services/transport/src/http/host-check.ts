import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { ErrorCode, ToolbusError } from '@toolbus/contracts';

const hostnameOf = (url: string): string | undefined =>
  URL.canParse(url) ? new URL(url).hostname.replace(/^\[|\]$/g, '') : undefined;

export const isLoopback = (hostname: string): boolean => /^(localhost|127(\.\d+){3}|::1)$/.test(hostname);

function refusal(header: string, value: string): ToolbusError {
  const message = `The ${header} ${JSON.stringify(value.slice(0, 200))} is not allowed. If it is yours, add its name to --allowed-hosts.`;
  return new ToolbusError(ErrorCode.Forbidden, message);
}

/** Keeps out web pages: those of other sites, and those that point their own name at this machine (DNS rebinding). */
export function createHostCheck(
  bindAddress: string,
  allowedHosts: readonly string[],
): (headers: IncomingHttpHeaders) => void {
  const allowed = new Set(
    [bindAddress, ...allowedHosts].map((host) => hostnameOf(host.includes('://') ? host : `http://${host}`)),
  );
  const isKnown = (hostname: string | undefined): boolean =>
    hostname !== undefined && (isLoopback(hostname) || allowed.has(hostname));
  let lastGoodHost: string | undefined;

  return ({ host = '', origin }) => {
    if (host !== lastGoodHost) {
      const hostname = /[@/\\]/.test(host) ? undefined : hostnameOf(`http://${host}`);
      // Rebinding needs a name. On a public address we cannot know every IP that leads here.
      if (!isKnown(hostname) && (isLoopback(bindAddress) || !isIP(hostname ?? '')))
        throw refusal('Host', host);
      lastGoodHost = host;
    }
    if (origin !== undefined && !isKnown(hostnameOf(origin)) && origin.replace(/^https?:\/\//, '') !== host)
      throw refusal('Origin', origin);
  };
}
