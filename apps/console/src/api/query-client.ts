import { QueryClient } from '@tanstack/react-query';

// "always", as a gateway on this machine answers while the browser is offline.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** Loads again what is on screen: all of it, or these paths. */
export async function refresh(...paths: string[]): Promise<void> {
  await queryClient.invalidateQueries({
    predicate: ({ queryKey }) => paths.length === 0 || paths.some((path) => path === queryKey[0]),
  });
}
