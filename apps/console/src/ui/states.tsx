import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, type LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { count } from '../format.ts';

export type Tone = 'good' | 'bad' | 'warn' | 'plain';

export const Badge = ({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }) => (
  <span className={`badge ${tone}`}>{children}</span>
);

export const Notice = ({ tone = 'bad', children }: { tone?: Tone; children: ReactNode }) => (
  <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
    <CircleAlert />
    <div>{children}</div>
  </div>
);

export const Failure = ({ error }: { error: Error | null }) => error && <Notice>{error.message}</Notice>;

export function Empty({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}) {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export const Loading = () => (
  <div className="loading" role="status" aria-label="Loading">
    <i />
    <i />
    <i />
  </div>
);

interface LoadedProps<Data> {
  readonly query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch(): unknown };
  readonly children: (data: Data) => ReactNode;
}

/** What was loaded before stays on screen under an error, which says that it is old. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  const { data, error } = query;
  return (
    <>
      {error && (
        <Notice>
          {error.message} {data !== undefined && 'What is shown may be out of date. '}
          <button className="link" onClick={() => void query.refetch()}>
            Try again
          </button>
        </Notice>
      )}
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}

const PAGE = 60;

/** Draws a long list a page at a time. */
export function Paged<Item>({ items, row }: { items: readonly Item[]; row: (item: Item) => ReactNode }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <ul className="rows">
      {items.slice(0, shown).map(row)}
      {items.length > shown && (
        <li className="more">
          <button className="quiet" onClick={() => setShown(shown + 4 * PAGE)}>
            Show more ({count(items.length - shown)} left)
          </button>
        </li>
      )}
    </ul>
  );
}
