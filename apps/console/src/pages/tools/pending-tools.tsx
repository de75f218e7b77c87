import type { PendingTool } from '@toolbus/contracts';
import { useState } from 'react';
import { change, path } from '../../api/requests.ts';
import { useSubmit } from '../../api/use-action.ts';
import { Dialog, DialogForm } from '../../ui/dialog.tsx';
import { Differences } from '../../ui/differences.tsx';
import { Card } from '../../ui/layout.tsx';
import { Badge, Paged } from '../../ui/states.tsx';

/** It accepts the hash of what it shows, so a change made during the review stays withheld. */
function Review({ pending, onClose }: { pending: PendingTool; onClose: () => void }) {
  const { source, tool, hash, differences } = pending;
  const accept = useSubmit(async () => {
    await change('POST', path`/pins/${source}/accept`, { hashes: [hash] });
    onClose();
    return `Accepted ${tool}.`;
  });
  return (
    <Dialog title={`Review ${tool}`} wide onClose={onClose}>
      <DialogForm verb="Accept" submit={accept} onClose={onClose}>
        <p className="muted">
          Models follow what a tool says of itself. Read what {source} now says before you accept it.
        </p>
        <Differences differences={differences} />
      </DialogForm>
    </Dialog>
  );
}

export function PendingTools({ tools }: { tools: readonly PendingTool[] }) {
  const [reviewed, setReviewed] = useState<PendingTool>();
  return (
    <Card title="Withheld until you accept them">
      <Paged
        items={tools}
        row={(pending) => (
          <li key={pending.source + pending.hash} className="row">
            <div className="grow">
              <strong>{pending.tool}</strong> <small>of {pending.source}</small>{' '}
              <Badge tone="warn">{pending.change === 'added' ? 'New' : 'Changed'}</Badge>
            </div>
            <button aria-label={`Review ${pending.tool}`} onClick={() => setReviewed(pending)}>
              Review
            </button>
          </li>
        )}
      />
      {reviewed && <Review pending={reviewed} onClose={() => setReviewed(undefined)} />}
    </Card>
  );
}
