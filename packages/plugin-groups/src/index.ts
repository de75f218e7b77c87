export * from './folder-contents.ts';
export * from './group.ts';
export * from './survey.ts';
