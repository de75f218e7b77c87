export * as z from 'zod';
export * from './define.ts';
export type { Answer, Handler, HandlerContext } from './handler.ts';
