export * from './calls.ts';
export * from './headers.ts';
export * from './json-object.ts';
export * from './legacy-results.ts';
export * from './lines.ts';
export * from './messages.ts';
export * from './questions.ts';
export * from './revisions.ts';
