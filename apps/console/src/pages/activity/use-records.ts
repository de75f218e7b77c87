import { useInfiniteQuery } from '@tanstack/react-query';
import { AuditPage, AuditRecord } from '@toolbus/contracts';
import { useEffect, useRef } from 'react';
import { request } from '../../api/requests.ts';
import { useStream } from '../../api/streams.ts';
import { type Params, queryOf } from '../../route.ts';

const GATHER_MS = 400;

/**
 * The newest records that pass a filter. The stream only says when to load them again, so none is missed or
 * shown twice, and a thousand calls a second cost the page no more than two.
 */
export function useRecords(filter: Params, isLive: boolean) {
  const query = useInfiniteQuery({
    queryKey: ['/audit', filter],
    queryFn: ({ pageParam: cursor }) => request('GET', `/audit${queryOf({ ...filter, cursor })}`, AuditPage),
    initialPageParam: '',
    getNextPageParam: ({ next }) => next,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });

  const isStale = useRef(false);
  const markStale = (): void => void (isStale.current = true);
  useStream(isLive ? `/audit/follow${queryOf(filter)}` : undefined, AuditRecord, {
    onOpen: markStale,
    onEvent: markStale,
  });
  const { refetch, isFetching } = query;
  useEffect(() => {
    if (!isLive || isFetching) return undefined;
    const timer = setInterval(() => {
      if (isStale.current) void refetch();
      isStale.current = false;
    }, GATHER_MS);
    return () => clearInterval(timer);
  }, [isLive, isFetching, refetch]);

  return query;
}
