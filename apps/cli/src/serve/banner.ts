import { commonConfig, KEY_PLACEHOLDER } from '@toolbus/client/configs';
import { SIGN_IN_MINUTES } from '@toolbus/contracts';
import type { DataFolder } from '../data-folder.ts';

interface Front {
  readonly url: string;
  readonly anonymous: boolean;
  readonly signInLink: string | undefined;
}

/** Never prints the key: standard output often ends up in a log. */
export function banner({ url, anonymous, signInLink }: Front, folder: DataFolder): string {
  const isFromVariable = process.env.TOOLBUS_ADMIN_KEY !== undefined;
  return [
    `Toolbus is listening on ${url}/mcp`,
    `The admin's key is in ${isFromVariable ? 'TOOLBUS_ADMIN_KEY' : folder.pathOf('admin-key')}`,
    signInLink === undefined
      ? `The console is at ${url}/ ("toolbus connect console" prints a link that signs you in)`
      : `\nOpen the console with this link, which works once, within ${SIGN_IN_MINUTES} minutes:\n${signInLink}`,
    '',
    `Paste this into your MCP client's config${anonymous ? '' : `, with the key in place of ${KEY_PLACEHOLDER}`}:`,
    commonConfig({ url: `${url}/mcp`, key: anonymous ? undefined : KEY_PLACEHOLDER }),
    '',
  ].join('\n');
}
