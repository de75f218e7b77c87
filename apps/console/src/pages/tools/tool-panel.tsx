import { fieldsOf, formJson, indentJson, parseJson, type Tool } from '@toolbus/client';
import { isRecord } from '@toolbus/contracts';
import { ArrowLeft, Play } from 'lucide-react';
import { useState } from 'react';
import { mcpClient } from '../../api/requests.ts';
import { href } from '../../route.ts';
import { Checkbox, Input } from '../../ui/inputs.tsx';
import { Card, Code } from '../../ui/layout.tsx';
import { Badge, Failure } from '../../ui/states.tsx';
import { QuestionDialog } from './question-dialog.tsx';
import { Result } from './result.tsx';
import { SchemaFields, type Typed } from './schema-fields.tsx';
import { useCall } from './use-call.ts';

/** Once, as the panel appears, so that Tab goes on into its form. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  if (element && element.getBoundingClientRect().top < 0) element.scrollIntoView();
}

export function ToolPanel({ tool, source }: { tool: Tool; source: string | undefined }) {
  const fields = fieldsOf(tool.inputSchema);
  const client = mcpClient(source);
  const [typed, setTyped] = useState<Typed>(new Map());
  const [json, setJson] = useState<string>();
  const { call, progress, asked, cancel } = useCall(client, tool, () => {
    if (json === undefined) return formJson(fields, typed);
    if (!isRecord(parseJson(json))) throw new Error('The arguments must be a JSON object.');
    return json;
  });

  function formSoFar(): string {
    try {
      return indentJson(
        formJson(
          fields.filter(({ name }) => typed.get(name)),
          typed,
        ),
      );
    } catch {
      return '{}';
    }
  }

  const { readOnlyHint, destructiveHint } = tool.annotations ?? {};
  const hint = readOnlyHint ? (
    <Badge>Read-only</Badge>
  ) : (
    destructiveHint && <Badge tone="warn">Destructive</Badge>
  );
  return (
    <div className="tool-panel stack tight" tabIndex={-1} ref={takeFocus}>
      <a className="back" href={href('tools', { source })}>
        <ArrowLeft /> All tools
      </a>
      <Card title={tool.name} actions={hint}>
        <form
          className="stack body"
          onSubmit={(event) => {
            event.preventDefault();
            if (!call.isPending) call.mutate();
          }}
          onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
            if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.requestSubmit();
          }}
        >
          {tool.description && <p className="prose">{tool.description}</p>}
          {json === undefined ? (
            <SchemaFields fields={fields} typed={typed} onChange={setTyped} />
          ) : (
            <Input label="Arguments" tag="JSON" code rows={6} value={json} onChange={setJson} />
          )}
          <div className="row">
            <button className="primary" title="Ctrl+Enter" aria-busy={call.isPending}>
              <Play /> Run
            </button>
            {call.isPending && (
              <button type="button" onClick={cancel}>
                Cancel
              </button>
            )}
            <span className="grow" />
            <Checkbox checked={json !== undefined} onChange={(on) => setJson(on ? formSoFar() : undefined)}>
              Edit as JSON
            </Checkbox>
          </div>
          {call.isPending && (
            <div className="field">
              <progress
                aria-label="Progress"
                max={progress?.total}
                value={progress?.total && progress.progress}
              />
              <small>{progress?.message ?? 'Running…'}</small>
            </div>
          )}
          <Failure error={call.error} />
          {call.data && <Result {...call.data} client={client} />}
          <details>
            <summary>Input schema</summary>
            <Code>{JSON.stringify(tool.inputSchema ?? {}, null, 2)}</Code>
          </details>
        </form>
      </Card>
      {asked && <QuestionDialog key={asked.id} tool={tool.name} {...asked} />}
    </div>
  );
}
