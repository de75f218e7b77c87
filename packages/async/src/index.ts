export * from './alarm.ts';
export * from './call-list.ts';
export * from './call-table.ts';
export * from './endless-requests.ts';
export * from './gatherer.ts';
export * from './ordering.ts';
export * from './signals.ts';
export * from './waiting.ts';
