import { FIRST_KEY_ID, type KeyInfo, type UserInfo } from '@toolbus/contracts';
import { useState } from 'react';
import { change, path } from '../../api/requests.ts';
import { dateTime } from '../../format.ts';
import { href } from '../../route.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { Badge, Paged } from '../../ui/states.tsx';

async function revoke({ id, user }: KeyInfo): Promise<string> {
  await change('DELETE', path`/keys/${id}`);
  return `Revoked a key of ${user}.`;
}

function Key({ info, onRevoke }: { info: KeyInfo; onRevoke: () => void }) {
  const { id, profile, admin, createdAt, expiresAt } = info;
  const hasExpired = expiresAt !== undefined && new Date(expiresAt) < new Date();
  return (
    <li className="row">
      <div className="grow">
        <code>{id}</code> <Badge>{profile}</Badge> {admin && <Badge tone="warn">Admin</Badge>}{' '}
        {hasExpired && <Badge tone="bad">Expired</Badge>}
        <small className="block">
          Created {dateTime(createdAt)}
          {expiresAt && ` · until ${dateTime(expiresAt)}`}
        </small>
      </div>
      {id === FIRST_KEY_ID ? (
        <small>Set when the gateway starts</small>
      ) : (
        <button aria-label={`Revoke key ${id}`} onClick={onRevoke}>
          Revoke
        </button>
      )}
    </li>
  );
}

export function Users({ users }: { users: readonly UserInfo[] }) {
  const [revoked, setRevoked] = useState<KeyInfo>();
  const row = ({ id, name, signsInWith, profiles, admin, keys }: UserInfo) => (
    <li key={id} className="user" aria-label={name}>
      <div>
        <strong className="block">{name}</strong>
        <a href={href('activity', { user: name })}>Activity</a>
      </div>
      <ul className="stack tight">
        {signsInWith === 'sso' && (
          <li>
            Single sign-on, with {profiles.join(', ') || 'no profile'}{' '}
            {admin && <Badge tone="warn">Admin</Badge>}
          </li>
        )}
        {keys.map((info) => (
          <Key key={info.id} info={info} onRevoke={() => setRevoked(info)} />
        ))}
      </ul>
    </li>
  );
  return (
    <>
      <Paged items={users} row={row} />
      {revoked && (
        <Confirm
          title={`Revoke this key of ${revoked.user}?`}
          verb="Revoke"
          work={() => revoke(revoked)}
          onClose={() => setRevoked(undefined)}
        >
          Whatever uses the key <code>{revoked.id}</code> is cut off at once. This cannot be undone.
        </Confirm>
      )}
    </>
  );
}
