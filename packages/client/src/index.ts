// What the console and the command line share. It runs in a browser and in Node.
export * from './configs.ts';
export * from './events.ts';
export * from './fields.ts';
export * from './json-layout.ts';
export * from './mcp-client.ts';
export * from './messages.ts';
export * from './search.ts';
export * from './statuses.ts';
