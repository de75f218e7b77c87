import { createToolSearch, summaryOf, type Tool } from '@toolbus/client';
import { MousePointerClick, SearchX, Wrench } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import { useIsAdmin, usePendingTools, useStatuses, useTools } from '../../api/queries.ts';
import { count, counted } from '../../format.ts';
import { href, navigate, useRoute } from '../../route.ts';
import { SearchBox } from '../../ui/inputs.tsx';
import { Page } from '../../ui/layout.tsx';
import { Empty, Loaded, Paged } from '../../ui/states.tsx';
import { PendingTools } from './pending-tools.tsx';
import { ToolPanel } from './tool-panel.tsx';

interface CatalogProps {
  readonly tools: readonly Tool[];
  readonly source: string | undefined;
  readonly picked: string | null;
}

function Catalog({ tools, source, picked }: CatalogProps) {
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed);
  const search = useMemo(() => createToolSearch(tools), [tools]);
  const found = useMemo(() => search(query), [search, query]);
  const tool = tools.find(({ name }) => name === picked);

  const row = (each: Tool) => (
    <li key={each.name}>
      <a href={href('tools', { source, tool: each.name })} aria-current={each === tool || undefined}>
        <strong className="clipped">{each.name}</strong>
        <small className="clipped">{summaryOf(each)}</small>
      </a>
    </li>
  );
  return (
    <div className={tool ? 'catalog picked' : 'catalog'}>
      <section className="card tool-list" aria-label="Catalog">
        <header>
          <SearchBox label="Search tools" value={typed} onChange={setTyped} />
          <small role="status">
            {found !== tools && `${count(found.length)} of `}
            {counted(tools.length, 'tool')}
          </small>
        </header>
        {found.length > 0 ? (
          <Paged key={query} items={found} row={row} />
        ) : (
          <Empty icon={SearchX} title={`No tool matches “${query}”`} />
        )}
      </section>
      {tool ? (
        <ToolPanel key={tool.name} tool={tool} source={source} />
      ) : (
        <div className="card placeholder">
          <Empty
            icon={MousePointerClick}
            title={picked ? `You have no tool named ${picked}` : 'Pick a tool to try it'}
          >
            It runs for real, as you, and shows in Activity.
          </Empty>
        </div>
      )}
    </div>
  );
}

function SourceMenu({ source = '' }: { source: string | undefined }) {
  const sources = useStatuses().data ?? [];
  return (
    <select
      aria-label="Source"
      value={source}
      onChange={({ target }) => navigate('tools', { source: target.value })}
    >
      <option value="">All sources</option>
      {sources.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

export function Tools() {
  const { params } = useRoute();
  const source = params.get('source') ?? undefined;
  const isAdmin = useIsAdmin();
  const tools = useTools(source);
  const pending = usePendingTools(isAdmin).data ?? [];
  return (
    <Page
      title="Tools"
      lead={
        source ? `What ${source} offers, under its own names.` : 'Everything that your MCP clients can call.'
      }
      actions={<SourceMenu source={source} />}
    >
      {pending.length > 0 && <PendingTools tools={pending} />}
      <Loaded query={tools}>
        {(all) =>
          all.length > 0 ? (
            <Catalog key={source} tools={all} source={source} picked={params.get('tool')} />
          ) : (
            <div className="card">
              <Empty icon={Wrench} title="No tools yet">
                {isAdmin ? (
                  <a href={href('servers')}>Add a server</a>
                ) : (
                  'Your profile allows none. Ask an admin.'
                )}
              </Empty>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
