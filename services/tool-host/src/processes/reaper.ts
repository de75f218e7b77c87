import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { randomId } from '@toolbus/secrets';

/** In every child's environment, so that a descendant that left its process group can still be found. */
export const MARKER = 'MCP_GATEWAY_INSTANCE';

// A shell costs a fraction of a second Node. Its input ends when this process does, however that happens.
const SCRIPT = `
trap '' HUP INT TERM
sweep() {
  for file in $(grep -lszx "${MARKER}=$1" /proc/[0-9]*/environ); do
    pid=\${file#/proc/}
    kill -KILL "\${pid%/environ}"
  done
}
while read -r command operand; do
  case $command in
    groups) groups=$operand ;;
    sweep) sweep "$operand" ;;
  esac
done
for group in $groups; do kill -KILL "-$group"; done
sweep "$1-.*"
`;

/** Kills what children leave behind, and all of them if this process dies without the chance to. */
export class Reaper {
  readonly #id = randomId();
  readonly #groups = new Set<number>();
  readonly #shell = spawn('/bin/sh', ['-c', SCRIPT, 'toolbus-reaper', this.#id], {
    detached: true,
    env: { PATH: process.env.PATH },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  readonly #exited = once(this.#shell, 'exit').catch(() => {});

  constructor() {
    this.#shell.stdin.on('error', () => {});
  }

  newMarker(): string {
    return `${this.#id}-${randomId()}`;
  }

  adopt(group: number): void {
    this.#groups.add(group);
    this.#sendGroups();
  }

  release(group: number, marker: string): void {
    this.#groups.delete(group);
    this.#sendGroups();
    this.#shell.stdin.write(`sweep ${marker}\n`);
  }

  async close(): Promise<void> {
    this.#shell.stdin.end();
    await this.#exited;
  }

  #sendGroups(): void {
    this.#shell.stdin.write(`groups ${[...this.#groups].join(' ')}\n`);
  }
}
