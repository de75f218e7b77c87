import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { signIn } from '../api/session.ts';
import logo from '../logo.svg';
import { Input } from '../ui/inputs.tsx';
import { Notice } from '../ui/states.tsx';

export function SignIn({ notice }: { notice: string | undefined }) {
  const [key, setKey] = useState('');
  const attempt = useMutation({ mutationFn: signIn });
  const problem = attempt.error?.message ?? notice;
  return (
    <main className="centred">
      <title>Sign in · Toolbus</title>
      <form
        className="card stack body"
        onSubmit={(event) => {
          event.preventDefault();
          attempt.mutate(key);
        }}
      >
        <img src={logo} alt="" width={40} height={40} />
        <div>
          <h1>Sign in to Toolbus</h1>
          <p className="muted">One MCP endpoint for all of your team’s tools.</p>
        </div>
        {problem && <Notice>{problem}</Notice>}
        <Input label="Your key" placeholder="tb_…" secret required value={key} onChange={setKey} />
        <button className="primary" aria-busy={attempt.isPending}>
          Sign in
        </button>
        <small>
          No key? Ask an admin for one. If you run this gateway, <code>toolbus connect console</code> prints a
          link that signs you in.
        </small>
      </form>
    </main>
  );
}
