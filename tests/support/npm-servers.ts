import { fromRoot } from './toolbus.ts';

export const npmServerScript = (name) =>
  fromRoot(`tests/node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);

const npmServer = (name, args) => ({
  name,
  type: 'stdio',
  command: process.execPath,
  args: [npmServerScript(name), ...args],
});

export const everythingServer = npmServer('everything', ['stdio']);

export const filesystemServer = (folder) => npmServer('filesystem', [folder]);
