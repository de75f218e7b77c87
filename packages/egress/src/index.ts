export * from './policy.ts';
export * from './proxy.ts';
