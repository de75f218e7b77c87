export type { Logger } from 'pino';
export type * from './bus.ts';
