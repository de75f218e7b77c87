import { useMutation } from '@tanstack/react-query';
import { messageOf } from '@toolbus/contracts';
import { toast } from '../ui/toasts.tsx';
import { refresh } from './query-client.ts';

/** A change made from a form, which shows the error itself. What `work` returns is announced. */
export const useSubmit = <Input = void>(work: (input: Input) => Promise<string | void>) =>
  useMutation({
    mutationFn: work,
    onSuccess: (done) => done && toast(done),
    onSettled: () => void refresh(),
  });

/** A change made with one click, whose error is announced too. */
export function useAction<Input = void>(work: (input: Input) => Promise<string | void>) {
  return useSubmit((input: Input) => work(input).catch((error: unknown) => toast(messageOf(error), 'bad')));
}
