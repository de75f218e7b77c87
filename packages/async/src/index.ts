export * from './call-table.ts';
export * from './endless-requests.ts';
export * from './ordering.ts';
export * from './signals.ts';
export * from './waiting.ts';
