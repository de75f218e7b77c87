export type { Answer, Handler, HandlerContext } from './handler.ts';
