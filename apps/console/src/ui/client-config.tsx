import { CLIENT_APPS, KEY_PLACEHOLDER } from '@toolbus/client';
import { useState } from 'react';
import { GATEWAY_URL } from '../api/http.ts';
import { Checkbox, Chips } from './inputs.tsx';
import { Code, CopyButton } from './layout.tsx';

export const MCP_URL = `${GATEWAY_URL}/mcp`;

const APPS = CLIENT_APPS.map(({ id, title }) => [id, title] as const);

/** The key is hidden on screen, which may be shared, and is in what is copied. */
export function ClientConfig({ apiKey }: { apiKey: string | undefined }) {
  const [id, setId] = useState(CLIENT_APPS[0]?.id ?? '');
  const [showsKey, setShowsKey] = useState(false);
  const app = CLIENT_APPS.find((each) => each.id === id);
  if (!app) return null;
  const configWith = (key = KEY_PLACEHOLDER): string => app.config({ url: MCP_URL, key });
  return (
    <div className="stack config">
      <Chips label="Client" options={APPS} value={id} onChange={setId} />
      <p>
        Add this to <strong>{app.file}</strong>. {app.note}
      </p>
      <Code>{configWith(apiKey && !showsKey ? '••••••••••••' : apiKey)}</Code>
      <div className="row">
        <CopyButton text={configWith(apiKey)} label="Copy config" />
        {apiKey && (
          <>
            <Checkbox checked={showsKey} onChange={setShowsKey}>
              Show the key
            </Checkbox>
            <small>The copy has the key in it, so keep it out of version control.</small>
          </>
        )}
      </div>
    </div>
  );
}
