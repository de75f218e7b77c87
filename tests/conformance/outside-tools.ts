import { fromRoot } from '../support/toolbus.ts';

/** A file of a package that scripts/conformance.mjs has fetched. */
export const outsideFile = (path) => fromRoot(`.cache/outside-tools/node_modules/${path}`);
