import type { Caller } from '@toolbus/contracts';
import { Folder, Gauge, History, KeyRound, Link, LogOut, Plug, Server, Wrench } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { useStatuses } from './api/queries.ts';
import { signOut } from './api/session.ts';
import { useGatewayEvents } from './api/streams.ts';
import logo from './logo.svg';
import { Access } from './pages/access/access.tsx';
import { Accounts } from './pages/accounts.tsx';
import { Activity } from './pages/activity/activity.tsx';
import { Connect } from './pages/connect.tsx';
import { Files } from './pages/files.tsx';
import { Overview } from './pages/overview/overview.tsx';
import { Servers } from './pages/servers/servers.tsx';
import { Tools } from './pages/tools/tools.tsx';
import { href, useRoute } from './route.ts';
import { ErrorBoundary } from './ui/error-boundary.tsx';
import { Page } from './ui/layout.tsx';
import { troubleOf } from './ui/source-status.tsx';
import { Badge, Notice } from './ui/states.tsx';
import { ThemeButton } from './ui/theme-button.tsx';
import { Toasts } from './ui/toasts.tsx';

const PAGES = [
  { id: 'overview', title: 'Overview', icon: Gauge, view: Overview, forAdmins: true },
  { id: 'servers', title: 'Servers', icon: Server, view: Servers, forAdmins: true },
  { id: 'tools', title: 'Tools', icon: Wrench, view: Tools },
  { id: 'access', title: 'Access', icon: KeyRound, view: Access, forAdmins: true },
  { id: 'activity', title: 'Activity', icon: History, view: Activity },
  { id: 'accounts', title: 'Accounts', icon: Link, view: Accounts },
  { id: 'files', title: 'Files', icon: Folder, view: Files },
  { id: 'connect', title: 'Connect', icon: Plug, view: Connect },
];

const NoSuchPage = () => (
  <Page title="No such page" lead="There is no page at this address, or it is for admins.">
    <a href={href('')}>Go to the start</a>
  </Page>
);

export function Shell({ me }: { me: Caller }) {
  const { page: id } = useRoute();
  const pages = PAGES.filter(({ forAdmins }) => me.admin || !forAdmins);
  const page = id === '' ? pages[0] : pages.find((each) => each.id === id);
  const View = page?.view ?? NoSuchPage;
  const isBroken = useGatewayEvents(me.admin);
  const troubled = useStatuses(me.admin).data?.filter(troubleOf).length ?? 0;

  const main = useRef<HTMLElement>(null);
  const shown = useRef(id);
  // As loading a new page would, for those who use a keyboard or a screen reader.
  useEffect(() => {
    if (shown.current === id) return;
    shown.current = id;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [id]);

  return (
    <div className="shell">
      <header className="sidebar">
        <button className="skip" onClick={() => main.current?.focus()}>
          Skip to the page
        </button>
        <a className="brand" href={href('')}>
          <img src={logo} alt="" /> Toolbus
        </a>
        <nav aria-label="Pages">
          {pages.map((each) => (
            <a key={each.id} href={href(each.id)} aria-current={each === page ? 'page' : undefined}>
              <each.icon /> {each.title}
              {each.id === 'overview' && troubled > 0 && <Badge tone="bad">{troubled}</Badge>}
            </a>
          ))}
        </nav>
        <div className="account">
          <div>
            <strong>{me.name}</strong>
            <small>{me.admin ? 'Administrator' : `Profile: ${me.profiles.join(', ')}`}</small>
          </div>
          <ThemeButton />
          <button className="quiet icon" aria-label="Sign out" title="Sign out" onClick={signOut}>
            <LogOut />
          </button>
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        {isBroken && <Notice tone="warn">Live updates have stopped. Reconnecting…</Notice>}
        <ErrorBoundary key={id}>
          <View />
        </ErrorBoundary>
      </main>
      <Toasts />
    </div>
  );
}
