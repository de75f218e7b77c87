import { useMutation } from '@tanstack/react-query';
import type { Answer, McpClient, Progress, Question, Tool } from '@toolbus/client';
import { useEffect, useRef, useState } from 'react';
import type { Asked } from './question-dialog.tsx';

/** One call at a time, with its progress and its questions. Leaving the tool cancels it. */
export function useCall(client: McpClient, tool: Tool, readArguments: () => string) {
  const [progress, setProgress] = useState<Progress>();
  const [asked, setAsked] = useState<Asked & { id: number }>();
  const running = useRef<AbortController>(undefined);
  const cancel = (): void =>
    running.current?.abort(new Error('Cancelled. The tool may have done part of its work.'));
  useEffect(() => cancel, []);

  const ask = (question: Question): Promise<Answer> =>
    new Promise<Answer>((answer) => setAsked({ id: performance.now(), question, answer })).finally(() =>
      setAsked(undefined),
    );

  const call = useMutation({
    async mutationFn() {
      const { signal } = (running.current = new AbortController());
      const startedAt = performance.now();
      setProgress(undefined);
      const result = await client.callTool(tool, readArguments(), { signal, ask, onProgress: setProgress });
      return { result, ms: performance.now() - startedAt };
    },
  });
  return { call, progress, asked, cancel };
}
