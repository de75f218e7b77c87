import { fromRoot } from '../support/toolbus.ts';

export const sampler = {
  name: 'sampler',
  command: process.execPath,
  args: [fromRoot('tests/console/fixtures/sampler.mjs')],
};
