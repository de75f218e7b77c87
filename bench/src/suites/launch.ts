import { setTimeout as sleep } from 'node:timers/promises';
import type { Contender } from '../contenders/contender.ts';
import { launch } from '../contenders/gateway.ts';
import { residentMiB } from '../processes.ts';
import { inTurns, rowOf, type Run, type Scenario } from './scenario.ts';

async function launchAndIdle(contender: Contender, run: Run): Promise<{ ms: number; mib: number }> {
  const gateway = await launch(contender, contender.setups[0], run);
  try {
    await sleep(run.seconds * 1000);
    return { ms: gateway.firstCallMs, mib: residentMiB(gateway.processes) };
  } finally {
    await gateway.stop();
  }
}

export const launchSuite: readonly Scenario[] = [
  {
    name: 'launch',
    async run(run) {
      const turns = new Map(run.contenders.map((each) => [each, () => launchAndIdle(each, run)]));
      const samples = await inTurns(run.rounds, turns);
      const noMoreThanPeer = { better: 'lower', targets: { embedded: 1 } } as const;
      return [
        rowOf(samples, { label: 'ms from launch to first call', field: 'ms', ...noMoreThanPeer }),
        rowOf(samples, { label: 'MiB when idle', field: 'mib', ...noMoreThanPeer }),
      ];
    },
  },
];
