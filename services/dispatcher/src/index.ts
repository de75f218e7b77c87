import { EndlessRequests } from '@toolbus/async';
import { openAuditWriter } from '@toolbus/audit';
import type { Service, ServiceDeps } from '@toolbus/bus';
import {
  clientCall,
  CURRENT,
  FileSettings,
  Limits,
  previewProfile,
  settings,
  usableSources,
} from '@toolbus/contracts';
import { createAdmission } from './admission.ts';
import { createCallAudit } from './call-audit.ts';
import { Discovery } from './discovery/discovery.ts';
import { dispatch } from './dispatch.ts';
import type { Dispatcher } from './handlers/method-handler.ts';
import { serveRelisting } from './relist.ts';
import { serveSavedFiles } from './saved-files.ts';
import { createSourceCaller } from './source-caller.ts';
import { UserLimits } from './user-limits.ts';
import { watchViews } from './views.ts';

const DEFAULT_LIMITS = Limits.parse({});

export interface DispatcherDeps extends ServiceDeps {
  readonly paths: { readonly codeWorker: string };
}

export async function startDispatcher({ bus, log, keyring, paths }: DispatcherDeps): Promise<Service> {
  const [views, callSource, admission, audit, config] = await Promise.all([
    watchViews(bus),
    createSourceCaller(bus),
    createAdmission(bus),
    openAuditWriter(bus, log),
    bus.store(settings).mirror(),
  ]);
  const endless = new EndlessRequests();
  const dispatcher: Dispatcher = {
    bus,
    views,
    callSource,
    endless,
    stateSealer: keyring.sealer('request-state'),
    audit: createCallAudit(audit),
    discovery: new Discovery({ bus, log }, paths.codeWorker),
    callInner: (call, context, via) => dispatch(parts, call, context, via),
  };
  const limits = new UserLimits(() => config.values.get(CURRENT)?.limits ?? DEFAULT_LIMITS);
  const parts = { dispatcher, admission, limits, log };

  const fileSettings = () => config.values.get(CURRENT)?.files ?? FileSettings.parse({});

  const intakes = [
    bus.serve(previewProfile, ({ name, draft }) => views.preview(name, draft)),
    bus.serve(usableSources, ({ caller, among }) => among.filter((name) => views.mayReach(caller, name))),
    serveRelisting(dispatcher),
    ...serveSavedFiles({ bus, views, audit, fileSettings }),
    bus.serve(clientCall, (call, context) => dispatch(parts, call, context)),
  ];

  return {
    async stop() {
      const drained = Promise.all(intakes.map((intake) => intake.drain()));
      endless.end();
      await drained; // First: requests still draining need the views, and are yet to be recorded.
      views.close();
      await audit.close();
    },
  };
}
