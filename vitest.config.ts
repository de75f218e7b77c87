import { defineConfig } from 'vitest/config';

export default defineConfig({
  oxc: { target: 'node20' },
  test: {
    include: ['{apps,packages,services,tests}/**/*.test.ts'],
    // Generous: no test passes by being quick, and CI machines are shared.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    // The tests spend most of their time waiting on the processes that they start.
    maxWorkers: '100%',
  },
});
