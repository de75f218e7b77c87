import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useSubmit } from '../api/use-action.ts';
import { Failure } from './states.tsx';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** The browser's own modal dialog, which keeps the focus inside, closes on Escape and gives the focus back. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('input:enabled, textarea, select')?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} className={wide ? 'wide' : undefined} aria-labelledby={id} onCancel={onClose}>
      <header>
        <h2 id={id}>{title}</h2>
        <button className="quiet icon" aria-label="Close" onClick={onClose}>
          <X />
        </button>
      </header>
      {children}
    </dialog>
  );
}

interface FormProps {
  readonly verb: string;
  readonly submit: { mutate(): void; isPending: boolean; error: Error | null };
  readonly onClose: () => void;
  readonly isDangerous?: boolean;
  readonly isBlocked?: boolean;
  readonly children: ReactNode;
}

export function DialogForm({ verb, submit, onClose, isDangerous, isBlocked, children }: FormProps) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!submit.isPending) submit.mutate();
      }}
    >
      <div className="stack body">{children}</div>
      <footer>
        <Failure error={submit.error} />
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <button
          className={isDangerous ? 'danger' : 'primary'}
          disabled={isBlocked}
          aria-busy={submit.isPending}
        >
          {verb}
        </button>
      </footer>
    </form>
  );
}

interface ConfirmProps extends DialogProps {
  readonly verb: string;
  /** Returns what to announce. */
  readonly work: () => Promise<string>;
}

export function Confirm({ title, verb, work, onClose, children }: ConfirmProps) {
  const submit = useSubmit(async () => {
    const done = await work();
    onClose();
    return done;
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <DialogForm verb={verb} submit={submit} onClose={onClose} isDangerous>
        <p>{children}</p>
      </DialogForm>
    </Dialog>
  );
}
