export { JsonDocument } from './json-document.ts';
export { readText } from './read-text.ts';
export { type Config, defaultConfig, readConfig } from './toolbus-config.ts';
