export type { Logger } from 'pino';
export type * from './bus.ts';
export * from './await-replicas.ts';
export * from './journal-batch.ts';
