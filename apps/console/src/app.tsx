import { useMe } from './api/queries.ts';
import { session } from './api/session.ts';
import { SignIn } from './pages/sign-in.tsx';
import { Shell } from './shell.tsx';
import { Loaded, Loading } from './ui/states.tsx';

function SignedIn() {
  const me = useMe();
  if (me.data) return <Shell me={me.data} />;
  return (
    <main className="centred">
      <Loaded query={me}>{() => null}</Loaded>
    </main>
  );
}

export function App() {
  const { key, notice, isOpeningLink } = session.useValue();
  if (isOpeningLink) return <Loading />;
  return key === undefined ? <SignIn notice={notice} /> : <SignedIn key={key} />;
}
