import type { Bus, Intake } from '@toolbus/bus';
import { type HostReport, reportHost } from '@toolbus/contracts';

type Reporter = (request: { readonly user?: string }) => { shared: HostReport[]; own: HostReport[] };

/** By replica. */
const served = new Map<string, { readonly reporters: Set<Reporter>; readonly intake: Intake }>();

function serve(bus: Bus) {
  const reporters = new Set<Reporter>();
  const intake = bus.serve(reportHost, (request) => {
    const reports = [...reporters].map((reporter) => reporter(request));
    return { shared: reports.flatMap(({ shared }) => shared), own: reports.flatMap(({ own }) => own) };
  });
  return { reporters, intake };
}

/** A replica gives one report, for all the services in it that run sources. */
export function serveReports(bus: Bus, reporter: Reporter): Intake {
  const { reporters, intake } = served.get(bus.replica) ?? serve(bus);
  served.set(bus.replica, { reporters: reporters.add(reporter), intake });
  return {
    async drain() {
      if (!reporters.delete(reporter) || reporters.size > 0) return;
      served.delete(bus.replica);
      await intake.drain();
    },
  };
}
