// The search index is apart, under "./search", so that it can be loaded on first use.
export { runScript, type ScriptEnd } from './code/run-script.ts';
export { readDefinition } from './definition.ts';
export { selectPath } from './results/json-path.ts';
export { outlineOf } from './results/outline.ts';
export { findText, readRange } from './results/reading.ts';
export { signatureOf, summaryOf } from './signature.ts';
export { shortened } from './text.ts';
