import type { ItemKind } from '@toolbus/contracts';
import type { Attempt } from '../call-audit.ts';
import type { Route } from '../routes.ts';
import type { View } from '../view.ts';

/** Looks a name up, and notes for the audit log where it leads, or the true reason why it leads nowhere. */
export function findRoute(view: View, kind: ItemKind, name: string, attempt: Attempt): Route | undefined {
  const route = view.find(kind, name);
  const denial = route ? undefined : view.whyNot(kind, name);
  attempt.target = name;
  attempt.source = route?.source.name ?? denial?.source;
  attempt.refusal = denial;
  return route;
}
