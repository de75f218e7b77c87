import { StartedLogin } from '@toolbus/contracts';
import { LogIn } from 'lucide-react';
import { request } from '../api/requests.ts';
import { useAction } from '../api/use-action.ts';
import { isWebUrl } from '../format.ts';

/** Starts a login at this path of the API, in a new tab. That tab has a copy of our key, with which it finishes. */
export function LoginButton({ to, label = 'Sign in' }: { to: string; label?: string }) {
  const login = useAction(async (tab: Window | null) => {
    if (!tab) throw new Error('The browser blocked the sign-in tab. Allow pop-ups for this page.');
    // Or the server's page could send this one somewhere else.
    tab.opener = null;
    try {
      const { url } = await request('POST', to, StartedLogin, {});
      if (!isWebUrl(url)) throw new Error("The server's sign-in page is not a web address.");
      tab.location.assign(url);
    } catch (error) {
      tab.close();
      throw error;
    }
  });
  return (
    <button className="primary" onClick={() => login.mutate(open())}>
      <LogIn /> {label}
    </button>
  );
}
