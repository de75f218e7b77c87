export * from './keyring.ts';
export * from './sealed-entries.ts';
export * from './tokens.ts';
