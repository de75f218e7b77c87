import { ErrorCode, messageOf, ToolbusError } from '@toolbus/contracts';
import { DataFolder } from './data-folder.ts';

export interface AddressOptions {
  readonly url?: string;
  readonly dataDir?: string;
}

export interface GatewayAddress {
  /** As given, which may name an MCP endpoint. */
  readonly url: URL;
  readonly headers: Record<string, string>;
}

const DEFAULT_URL = 'http://127.0.0.1:7411';

export const sameGateway = (a: URL, b: URL): boolean =>
  a.origin.replace('//localhost', '//127.0.0.1') === b.origin.replace('//localhost', '//127.0.0.1');

/** Only then do this machine's paths mean anything to it. */
export const isOnThisMachine = ({ hostname }: URL): boolean =>
  /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);

export async function findGateway({ url: given, dataDir }: AddressOptions): Promise<GatewayAddress> {
  const folder = new DataFolder(dataDir);
  const local = async (): Promise<string> => (await folder.read('url')) ?? DEFAULT_URL;
  const text = given ?? (await local());
  if (!/^https?:\/\//.test(text) || !URL.canParse(text)) {
    throw new ToolbusError(ErrorCode.Invalid, `"${text}" is not a URL. Give one such as ${DEFAULT_URL}.`);
  }
  const url = new URL(text);
  // The local admin's key goes to the local gateway only.
  const key =
    process.env.TOOLBUS_KEY ??
    (sameGateway(url, new URL(await local()))
      ? (process.env.TOOLBUS_ADMIN_KEY ?? (await folder.read('admin-key')))
      : undefined);
  return { url, headers: key === undefined ? {} : { authorization: bearer(key.trim()) } };
}

function bearer(key: string): string {
  const stray = /[^ -~]/u.exec(key)?.[0];
  if (stray === undefined) return `Bearer ${key}`;
  const code = stray.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  throw new ToolbusError(
    ErrorCode.Invalid,
    `Your key has the character U+${code} in it, which no key has. Copy it again, without quotes or line breaks.`,
  );
}

const MCP_PATH = /(\/(servers|profiles)\/[^/]+)?\/mcp\/?$/;

export const mcpUrl = (url: URL): string =>
  MCP_PATH.test(url.pathname) ? url.href : `${url.href.replace(/\/$/, '')}/mcp`;

export const baseUrl = (url: URL): string =>
  url.origin + url.pathname.replace(MCP_PATH, '').replace(/\/$/, '');

export const apiUrl = (url: URL, path: string): string => `${baseUrl(url)}/api${path}`;

export class NoGateway extends ToolbusError {}

export const unreachable = (url: URL, cause: string): ToolbusError =>
  new NoGateway(
    ErrorCode.Unavailable,
    `No gateway answers at ${url.origin} (${cause}). Start one with "toolbus serve", or give its address with --url.`,
  );

/** A name with several addresses has an error for each, and a timeout is the cause of an abort. */
function rootCause(error: unknown): unknown {
  const inner: unknown =
    error instanceof AggregateError ? error.errors[0] : error instanceof Error && error.cause;
  return inner ? rootCause(inner) : error;
}

export const sendFailure = (url: URL, error: unknown): ToolbusError =>
  error instanceof ToolbusError ? error : unreachable(url, messageOf(rootCause(error)));

export const foreignReply = (url: URL, status: number): ToolbusError =>
  unreachable(url, `HTTP ${status}, and not a reply of Toolbus's`);
