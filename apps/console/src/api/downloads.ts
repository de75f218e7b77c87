import type { Contents } from '@toolbus/client';
import { refusalOf } from './http.ts';
import { sendWithKey } from './session.ts';

export const fileNameOf = (path: string): string => path.split('/').findLast(Boolean) ?? 'download';

/** A blob's address has our origin, so it never gets a type that a browser would render. */
function download(name: string, data: BlobPart): void {
  const href = URL.createObjectURL(new Blob([data], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

export function downloadContents({ uri, text, blob }: Contents): void {
  download(fileNameOf(uri), text ?? Uint8Array.from(atob(blob ?? ''), (byte) => byte.charCodeAt(0)));
}

export async function downloadSavedFile(path: string): Promise<void> {
  const response = await sendWithKey(`/files/${path.split('/').map(encodeURIComponent).join('/')}`);
  if (!response.ok) throw await refusalOf(response);
  download(fileNameOf(path), await response.blob());
}
