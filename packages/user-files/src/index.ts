export { fileUri, FILE_URI_TEMPLATE, type FileName, isTextType, pathOfUri } from './names.ts';
export { serveUserFiles } from './serve.ts';
export { noSuchFile, type SavedFile, UserFiles } from './user-files.ts';
export { watchSharing } from './sharing.ts';
export { CACHE, ownFolder, volumeOf } from './volume.ts';
export { wholeCharacters } from './whole-characters.ts';
