import { Check, Copy } from 'lucide-react';
import { Fragment, type ReactNode, useId, useState } from 'react';
import { toast } from './toasts.tsx';

interface Titled {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

export function Page({ title, lead, actions, children }: Titled & { lead: string }) {
  return (
    <>
      <title>{`${title} · Toolbus`}</title>
      <header className="page-head">
        <div>
          <h1>{title}</h1>
          <p className="muted">{lead}</p>
        </div>
        <div className="actions">{actions}</div>
      </header>
      {children}
    </>
  );
}

export function Card({ title, actions, children }: Titled) {
  const id = useId();
  return (
    <section className="card" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        <div className="actions">{actions}</div>
      </header>
      {children}
    </section>
  );
}

/** It can scroll, so the keyboard must reach it. */
export const Code = ({ children }: { children: string }) => <pre tabIndex={0}>{children}</pre>;

/** Leaves out those with no value. */
export const Facts = ({ facts }: { facts: Record<string, ReactNode> }) => (
  <dl className="facts">
    {Object.entries(facts)
      .filter(([, value]) => Boolean(value))
      .map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
  </dl>
);

export function CopyButton({ text, label = 'Copy' }: { text: string; label?: string }) {
  const [copied, setCopied] = useState<string>();
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(text),
      () => toast('The browser refused to copy. Select the text, and copy it yourself.', 'bad'),
    );
  // Browsers give the clipboard only to HTTPS and localhost.
  if (!isSecureContext) return null;
  return (
    <button type="button" onClick={() => void copy()} onBlur={() => setCopied(undefined)}>
      {copied === text ? <Check /> : <Copy />}
      {copied === text ? 'Copied' : label}
    </button>
  );
}
