// The package's own types are declared under the name that it had before it was forked.
declare module '@mixmark-io/domino/lib/index.js' {
  export function createDocument(html: string, force: true): Document;
}
