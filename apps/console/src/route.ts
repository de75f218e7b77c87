// Routes are in the fragment, as paths such as /servers/… and /connect belong to the gateway.
import { createStore } from './store.ts';

function current(): { page: string; params: URLSearchParams } {
  const [, page = '', query] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { page, params: new URLSearchParams(query) };
}

const route = createStore(current());
addEventListener('hashchange', () => route.set(current()));

export const useRoute = route.useValue;

export type Params = Record<string, string | null | undefined>;

export function queryOf(params: Params): string {
  const given = Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : '';
}

export const href = (page: string, params: Params = {}): string => `#/${page}${queryOf(params)}`;

export const navigate = (page: string, params?: Params): void => location.assign(href(page, params));
