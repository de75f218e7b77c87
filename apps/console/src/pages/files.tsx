import type { SavedFileInfo } from '@toolbus/contracts';
import { Download, Folder, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { downloadSavedFile, fileNameOf } from '../api/downloads.ts';
import { useFiles } from '../api/queries.ts';
import { change, path } from '../api/requests.ts';
import { useAction } from '../api/use-action.ts';
import { bytes, dateTime } from '../format.ts';
import { Confirm } from '../ui/dialog.tsx';
import { Page } from '../ui/layout.tsx';
import { Empty, Loaded, Paged } from '../ui/states.tsx';

async function remove(file: string): Promise<string> {
  await change('DELETE', path`/files/${file}`);
  return `Deleted ${fileNameOf(file)}.`;
}

function FileRow({ file, onDelete }: { file: SavedFileInfo; onDelete: () => void }) {
  const name = fileNameOf(file.path);
  const download = useAction(downloadSavedFile);
  return (
    <li className="row">
      <div className="grow">
        <strong className="block">{name}</strong>
        <small>
          {bytes(file.size)} · {file.mimeType} · {dateTime(file.savedAt)}
        </small>
      </div>
      <button
        className="icon"
        title="Download"
        aria-label={`Download ${name}`}
        aria-busy={download.isPending}
        onClick={() => download.mutate(file.path)}
      >
        <Download />
      </button>
      <button className="icon" aria-label={`Delete ${name}`} title="Delete" onClick={onDelete}>
        <Trash2 />
      </button>
    </li>
  );
}

export function Files() {
  const [doomed, setDoomed] = useState<string>();
  const row = (file: SavedFileInfo) => (
    <FileRow key={file.path} file={file} onDelete={() => setDoomed(file.path)} />
  );
  return (
    <Page
      title="Files"
      lead="What tools have saved for you: pages, screenshots, downloads and extracted data."
    >
      <div className="card">
        <Loaded query={useFiles()}>
          {(files) =>
            files.length > 0 ? (
              <Paged items={files} row={row} />
            ) : (
              <Empty icon={Folder} title="No saved files">
                When a browser tool saves something for you, it appears here.
              </Empty>
            )
          }
        </Loaded>
      </div>
      {doomed !== undefined && (
        <Confirm
          title="Delete this file?"
          verb="Delete"
          work={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <code>{fileNameOf(doomed)}</code> cannot be brought back.
        </Confirm>
      )}
    </Page>
  );
}
