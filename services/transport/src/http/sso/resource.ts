import { ErrorCode, type SsoSettings, ToolbusError } from '@toolbus/contracts';
import { parseMcpPath } from '../paths.ts';

export const METADATA_PATH = '/.well-known/oauth-protected-resource';

/** The gateway's public address, whether or not it was written with "/mcp". */
export const baseOf = ({ url }: Pick<SsoSettings, 'url'>): string =>
  new URL(url).href.replace(/(\/mcp)?\/*$/, '');

/** Each MCP endpoint is a resource of its own. The rest of the gateway is one. */
const resourcePath = (path: string): string => (parseMcpPath(path) ? path : '');

/** A token for the gateway or for `/mcp` works everywhere; one for a narrower endpoint works only there. */
export function audiencesAt(sso: SsoSettings, path: string): string[] {
  const base = baseOf(sso);
  return [base, `${base}/`, `${base}/mcp`, base + resourcePath(path), ...sso.audiences];
}

/** RFC 9728. `path` starts with `METADATA_PATH`. */
export function resourceMetadata(sso: SsoSettings | undefined, path: string): object {
  const endpoint = path.slice(METADATA_PATH.length);
  if (!sso || resourcePath(endpoint) !== endpoint)
    throw new ToolbusError(ErrorCode.NotFound, 'There is no single sign-on here. Use a key.');
  return {
    resource: baseOf(sso) + endpoint,
    resource_name: 'Toolbus',
    authorization_servers: [sso.issuer],
    bearer_methods_supported: ['header'],
    scopes_supported: sso.scopes.length > 0 ? sso.scopes : undefined,
  };
}

/** The value of WWW-Authenticate. `error` is one of RFC 6750's, and there is none if no token was sent. */
export function challenge(sso: SsoSettings | undefined, path: string, error: string | undefined): string {
  const parameters = {
    realm: 'toolbus',
    error,
    // Through URL, which encodes any quote in the path.
    resource_metadata: sso && new URL(baseOf(sso) + METADATA_PATH + resourcePath(path)).href,
    scope: sso?.scopes.join(' '),
  };
  const given = Object.entries(parameters).flatMap(([name, value]) => (value ? [`${name}="${value}"`] : []));
  return `Bearer ${given.join(', ')}`;
}
