import { shortened } from '@toolbus/discovery';
import { complete, REVISIONS } from '@toolbus/protocol';
import type { View } from '../view.ts';
import type { MethodHandler } from './method-handler.ts';

const SOURCE_NAMES_LENGTH = 1000;

function capabilitiesOf({ only }: View): object {
  // Sources come and go during a session, so the shared endpoint offers all that any of them might.
  const offers = (name: string): boolean => only?.offers.includes(name) ?? true;
  return {
    tools: offers('tools') ? { listChanged: true } : undefined,
    prompts: offers('prompts') ? { listChanged: true } : undefined,
    resources: offers('resources') ? { listChanged: true, subscribe: offers('subscribe') } : undefined,
    completions: offers('completions') ? {} : undefined,
    logging: offers('logging') ? {} : undefined,
  };
}

function instructionsOf(view: View): string | undefined {
  if (view.only) return view.only.instructions;
  if (view.offer?.isSearch) {
    const names = shortened([...view.sources()].map(({ name }) => name).join(', '), SOURCE_NAMES_LENGTH);
    return `Use search_tools to find the tools of these sources: ${names}`;
  }
  const sections = [...view.sources()].flatMap(({ name, instructions }) =>
    instructions ? [`# ${name}\n\n${instructions}`] : [],
  );
  return sections.length > 0 ? sections.join('\n\n') : undefined;
}

export const discover: MethodHandler = ({ caller, scope }, _, { views }) => {
  const view = views.of(caller, scope);
  const result = {
    supportedVersions: REVISIONS,
    capabilities: capabilitiesOf(view),
    instructions: instructionsOf(view),
  };
  return { ...complete(result), ttlMs: 0 };
};
