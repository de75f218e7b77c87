import { ChangedCredentials, type CredentialsInfo, type LoginState } from '@toolbus/contracts';
import { Link } from 'lucide-react';
import { useState } from 'react';
import { useCredentials, useIsAdmin } from '../api/queries.ts';
import { change, path, request } from '../api/requests.ts';
import { useAction, useSubmit } from '../api/use-action.ts';
import { Input } from '../ui/inputs.tsx';
import { Card, Page } from '../ui/layout.tsx';
import { LoginButton } from '../ui/login-button.tsx';
import { Badge, Empty, Failure, Loaded, type Tone } from '../ui/states.tsx';

const looks: Record<LoginState, readonly [Tone, string]> = {
  none: ['plain', 'Not connected'],
  connected: ['good', 'Connected'],
  expired: ['warn', 'Expired'],
};

/** `to` is where the API changes it, for someone who may. */
function Login({ title, state, to }: { title: string; state: LoginState; to: string | undefined }) {
  const [tone, label] = looks[state];
  const disconnect = useAction((at: string) => change('DELETE', at).then(() => 'Disconnected.'));
  return (
    <li className="row" aria-label={title}>
      <div className="grow">
        <strong>{title}</strong> <Badge tone={tone}>{label}</Badge>
      </div>
      {to && state !== 'connected' && <LoginButton to={to} />}
      {to && state !== 'none' && <button onClick={() => disconnect.mutate(to)}>Disconnect</button>}
    </li>
  );
}

function Secret({ server, slot }: { server: string; slot: CredentialsInfo['secrets'][number] }) {
  const { name, description, optional, isSet } = slot;
  const to = path`/credentials/${server}/secrets/${name}`;
  const [value, setValue] = useState('');
  const save = useSubmit(async () => {
    const { errorMessage } = await request('PUT', to, ChangedCredentials, { value });
    setValue('');
    if (errorMessage) throw new Error(`It is saved, but ${server} did not connect. ${errorMessage}`);
    return `Saved ${name}.`;
  });
  const clear = useAction(() => change('DELETE', to).then(() => `Cleared ${name}.`));
  return (
    <li className="stack tight">
      <form
        className="row secret"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <Input
          label={name}
          tag={isSet ? 'set' : optional ? 'optional' : 'not set yet'}
          placeholder={isSet ? 'A new value replaces it' : undefined}
          secret
          required
          value={value}
          onChange={setValue}
        />
        <button className="primary" aria-busy={save.isPending}>
          Save
        </button>
        {isSet && (
          <button type="button" onClick={() => clear.mutate()}>
            Clear
          </button>
        )}
      </form>
      {description && <small>{description}</small>}
      <Failure error={save.error} />
    </li>
  );
}

function Account({ name, login, secrets }: CredentialsInfo) {
  const isAdmin = useIsAdmin();
  return (
    <Card title={name}>
      <ul className="rows">
        {login?.own && <Login title="Your account" state={login.own} to={path`/credentials/${name}/login`} />}
        {login && (isAdmin || !login.own || login.team !== 'none') && (
          <Login
            title="The team’s account"
            state={login.team}
            to={isAdmin ? path`/servers/${name}/login` : undefined}
          />
        )}
        {secrets.map((slot) => (
          <Secret key={slot.name} server={name} slot={slot} />
        ))}
      </ul>
    </Card>
  );
}

export function Accounts() {
  return (
    <Page
      title="Accounts"
      lead="Your sign-ins and secrets for servers. They are stored encrypted, and never shown."
    >
      <Loaded query={useCredentials()}>
        {(accounts) =>
          accounts.length > 0 ? (
            accounts.map((account) => <Account key={account.name} {...account} />)
          ) : (
            <div className="card">
              <Empty icon={Link} title="Nothing to connect">
                None of your servers asks for a sign-in or a personal secret.
              </Empty>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
