import { Caller, createKey, messageOf, SIGN_IN_FRAGMENT, SIGN_IN_PATH } from '@toolbus/contracts';
import { createStore } from '../store.ts';
import { jsonBody, readReply, refusalOf, send } from './http.ts';
import { queryClient } from './query-client.ts';

// In this tab's storage and never a cookie, so no request carries the key unless our own code adds it.
// The page that finishes a login to a server reads the same item.
const KEY_ITEM = 'toolbus.key';
const LINK_ITEM = 'toolbus.link-key-id';

interface Session {
  readonly key?: string;
  /** Why there is no key. */
  readonly notice?: string;
  readonly isOpeningLink?: boolean;
}

export const session = createStore<Session>({ key: sessionStorage.getItem(KEY_ITEM) ?? undefined });

function change(next: Session, linkKeyId?: string): void {
  sessionStorage.clear();
  if (next.key !== undefined) sessionStorage.setItem(KEY_ITEM, next.key);
  if (linkKeyId !== undefined) sessionStorage.setItem(LINK_ITEM, linkKeyId);
  queryClient.clear();
  session.set(next);
}

type Request = Omit<RequestInit, 'headers'> & { headers?: Record<string, string> };

/** A key that is refused ends the session. */
export async function sendWithKey(path: string, request: Request = {}): Promise<Response> {
  const { key } = session.get();
  const headers = { ...request.headers, authorization: `Bearer ${key}` };
  const response = await send(path, { ...request, headers });
  if (response.status !== 401) return response;
  const refusal = await refusalOf(response);
  if (session.get().key === key) change({ notice: refusal.message });
  throw refusal;
}

export async function signIn(typed: string): Promise<void> {
  const key = typed.trim().replace(/^Bearer\s+/i, '');
  if (!/^[!-~]+$/.test(key)) throw new Error('That is not a key: a key is one word, such as tb_….');
  await readReply(await send('/api/me', { headers: { authorization: `Bearer ${key}` } }), Caller);
  change({ key });
}

/** A key that a link made has no other use, so it is revoked. Failing that, it expires. */
export function signOut(): void {
  const id = sessionStorage.getItem(LINK_ITEM);
  if (id !== null) sendWithKey(`/api/keys/${id}`, { method: 'DELETE', keepalive: true }).catch(() => {});
  change({});
}

async function openLink(): Promise<void> {
  if (!location.hash.startsWith(SIGN_IN_FRAGMENT)) return;
  const token = location.hash.slice(SIGN_IN_FRAGMENT.length);
  history.replaceState(null, '', location.pathname);
  const before = session.get();
  session.set({ isOpeningLink: true });
  try {
    const response = await send(SIGN_IN_PATH, { method: 'POST', ...jsonBody({ token }) });
    const { id, key } = await readReply(response, createKey.reply);
    change({ key }, id);
  } catch (error) {
    session.set({ key: before.key, notice: messageOf(error) });
  }
}

export function followSignInLinks(): void {
  void openLink();
  addEventListener('hashchange', () => void openLink());
}
