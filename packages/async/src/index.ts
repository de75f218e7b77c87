export * from './call-table.ts';
export * from './endless-requests.ts';
export * from './ordering.ts';
export * from './waiting.ts';
