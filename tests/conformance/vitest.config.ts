import { defineConfig } from 'vitest/config';

// These files are not named *.test.ts, so that "npm test" does not need the outside tools.
export default defineConfig({
  test: {
    include: ['tests/conformance/*.outside.ts'],
    testTimeout: 180_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    maxWorkers: '100%',
  },
});
