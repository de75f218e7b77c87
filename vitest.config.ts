import { defineConfig } from 'vitest/config';

/** Those of a later group start when the earlier ones have ended. */
const group = (groupOrder: number, name: string, test: object) => ({
  extends: true as const,
  test: { name, sequence: { groupOrder }, ...test },
});

export default defineConfig({
  oxc: { target: 'node20' },
  test: {
    // Generous: no test passes by being quick, and CI machines are shared.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    // The tests spend most of their time waiting on the processes that they start.
    maxWorkers: '100%',
    projects: [
      group(0, 'main', {
        include: ['{apps,packages,services,tests}/**/*.test.ts'],
        exclude: ['**/node_modules/**', 'tests/{faults,stack}/**'],
      }),
      // These time recoveries, so the rest must not crowd them.
      group(1, 'faults', { include: ['tests/faults/*.test.ts'], testTimeout: 120_000 }),
      group(2, 'stack', { include: ['tests/stack/*.test.ts'], testTimeout: 900_000 }),
    ],
  },
});
