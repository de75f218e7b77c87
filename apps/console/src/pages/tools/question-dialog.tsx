import { useMutation } from '@tanstack/react-query';
import { type Answer, fieldsOf, formJson, type Question } from '@toolbus/client';
import { useState } from 'react';
import { isWebUrl } from '../../format.ts';
import { Dialog, DialogForm } from '../../ui/dialog.tsx';
import { SchemaFields, type Typed } from './schema-fields.tsx';

export interface Asked {
  readonly question: Question;
  readonly answer: (answer: Answer) => void;
}

export function QuestionDialog({ tool, question, answer }: Asked & { tool: string }) {
  const { message, requestedSchema, url } = question;
  const fields = fieldsOf(requestedSchema);
  const [typed, setTyped] = useState<Typed>(
    new Map(fields.map(({ name, fallback = '' }) => [name, fallback])),
  );
  const accept = useMutation({
    mutationFn: async () => answer({ action: 'accept', content: url ? undefined : formJson(fields, typed) }),
  });
  const dismiss = (): void => answer({ action: 'cancel' });
  return (
    <Dialog title={`${tool} asks`} onClose={dismiss}>
      <DialogForm verb={url ? 'Continue' : 'Answer'} submit={accept} onClose={dismiss}>
        <p className="prose">{message}</p>
        {url && (
          <a href={isWebUrl(url) ? url : undefined} target="_blank" rel="noreferrer">
            {url}
          </a>
        )}
        <SchemaFields fields={fields} typed={typed} onChange={setTyped} />
        <button type="button" className="link" onClick={() => answer({ action: 'decline' })}>
          Decline to answer
        </button>
      </DialogForm>
    </Dialog>
  );
}
