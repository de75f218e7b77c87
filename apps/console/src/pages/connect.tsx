import { createKey } from '@toolbus/contracts';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { useMe } from '../api/queries.ts';
import { request } from '../api/requests.ts';
import { session } from '../api/session.ts';
import { useAction } from '../api/use-action.ts';
import { ClientConfig, MCP_URL } from '../ui/client-config.tsx';
import { Card, Facts, Page } from '../ui/layout.tsx';

export function Connect() {
  const me = useMe().data;
  // An admin's key can run commands on the hosts, so it stays out of clients' config files.
  const [key, setKey] = useState(me?.admin ? undefined : session.get().key);
  const create = useAction(async () => {
    const wanted = { user: me?.name, profile: me?.profiles[0] };
    setKey((await request('POST', '/keys', createKey.reply, wanted)).key);
    return 'The new key is in the config. It has your tools, and no admin rights.';
  });
  const createButton = key === undefined && (
    <button className="primary" aria-busy={create.isPending} onClick={() => create.mutate()}>
      <KeyRound /> Fill in a new key
    </button>
  );
  return (
    <Page title="Connect" lead="Paste one entry into your MCP client, and it has all your tools.">
      <Card title="Your client" actions={createButton}>
        <div className="body">
          <ClientConfig apiKey={key} />
        </div>
      </Card>
      <Card title="Any other client">
        <div className="body">
          <Facts
            facts={{
              'Streamable HTTP': <code>{MCP_URL}</code>,
              Header: <code>Authorization: Bearer &lt;key&gt;</code>,
              stdio: <code>TOOLBUS_KEY=&lt;key&gt; toolbus stdio --url {MCP_URL}</code>,
            }}
          />
        </div>
      </Card>
    </Page>
  );
}
