export * from './reader.ts';
export * from './retention.ts';
export * from './writer.ts';
