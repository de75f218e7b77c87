import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { createStore } from '../store.ts';

const SHOWN_MS = 4000;

interface Toast {
  readonly text: string;
  readonly tone: 'good' | 'bad';
}

const latest = createStore<Toast | undefined>(undefined);

/** Bad news stays until it is dismissed. */
export function toast(text: string, tone: Toast['tone'] = 'good'): void {
  const shown = { text, tone };
  latest.set(shown);
  if (tone === 'good') setTimeout(() => latest.get() === shown && latest.set(undefined), SHOWN_MS);
}

export function Toasts() {
  const shown = latest.useValue();
  return (
    <div className="toasts" role="status">
      {shown && (
        <div className={`toast ${shown.tone}`}>
          {shown.tone === 'good' ? <CircleCheck /> : <CircleAlert />}
          <p>{shown.text}</p>
          <button className="quiet icon" aria-label="Dismiss" onClick={() => latest.set(undefined)}>
            <X />
          </button>
        </div>
      )}
    </div>
  );
}
