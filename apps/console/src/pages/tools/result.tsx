import { type ContentBlock, indentJson, type McpClient, type ToolResult } from '@toolbus/client';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { downloadContents, downloadSavedFile, fileNameOf } from '../../api/downloads.ts';
import { useAction } from '../../api/use-action.ts';
import { bytes, count, duration } from '../../format.ts';
import { Checkbox } from '../../ui/inputs.tsx';
import { Code, CopyButton } from '../../ui/layout.tsx';
import { Badge } from '../../ui/states.tsx';

/** Pictures only: an SVG is a document, and is offered as a download. */
const PICTURE = /^image\/(png|jpeg|gif|webp|avif)$/;
const SOUND = /^audio\/[\w.+-]+$/;
const SAVED_FILE = 'saved-file:///';
const SHOWN_CHARACTERS = 200_000;

function DownloadButton({ name, size, work }: { name: string; size?: number; work: () => Promise<void> }) {
  const download = useAction(work);
  return (
    <button type="button" className="file" aria-busy={download.isPending} onClick={() => download.mutate()}>
      <Download /> {name} {size !== undefined && <small>{bytes(size)}</small>}
    </button>
  );
}

function Text({ text }: { text: string }) {
  if (text.length <= SHOWN_CHARACTERS) return <Code>{text}</Code>;
  const name = `Download all ${count(text.length)} characters`;
  return (
    <>
      <Code>{`${text.slice(0, SHOWN_CHARACTERS)}…`}</Code>
      <DownloadButton name={name} work={async () => downloadContents({ uri: 'result.txt', text })} />
    </>
  );
}

async function downloadLink(client: McpClient, uri: string): Promise<void> {
  // A saved file can be larger than one MCP message.
  if (uri.startsWith(SAVED_FILE)) await downloadSavedFile(decodeURI(uri.slice(SAVED_FILE.length)));
  else for (const contents of await client.readResource(uri)) downloadContents(contents);
}

function Block({ block, client }: { block: ContentBlock; client: McpClient }) {
  if (block.type === 'text') return <Text text={block.text} />;
  if (block.type === 'resource_link') {
    const { name, uri, size } = block;
    return <DownloadButton name={name ?? uri} size={size} work={() => downloadLink(client, uri)} />;
  }
  if (block.type === 'resource') {
    const { resource } = block;
    return (
      <>
        {resource.text !== undefined && <Text text={resource.text} />}
        <DownloadButton name={fileNameOf(resource.uri)} work={async () => downloadContents(resource)} />
      </>
    );
  }
  const { type, mimeType, data } = block;
  const source = `data:${mimeType};base64,${data}`;
  if (PICTURE.test(mimeType)) return <img src={source} alt="What the tool returned" />;
  if (SOUND.test(mimeType)) return <audio src={source} controls />;
  return (
    <DownloadButton
      name={`${type} (${mimeType})`}
      work={async () => downloadContents({ uri: type, blob: data })}
    />
  );
}

/** Some tools send each line as a block of its own. */
function joinTexts(content: readonly ContentBlock[]): ContentBlock[] {
  const joined: ContentBlock[] = [];
  for (const block of content) {
    const last = joined.at(-1);
    if (last?.type === 'text' && block.type === 'text') last.text += `\n${block.text}`;
    else joined.push({ ...block });
  }
  return joined;
}

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

export function Result({ result, ms, client }: { result: ToolResult; ms: number; client: McpClient }) {
  const [isRaw, setRaw] = useState(false);
  const { content, structured, isError, json } = result;
  return (
    <section className="result stack tight" aria-label="Result" ref={bringIntoView}>
      <div className="row">
        <div className="grow" role="status">
          <Badge tone={isError ? 'bad' : 'good'}>{isError ? 'The tool reported an error' : 'Done'}</Badge>{' '}
          <small>{duration(ms)}</small>
        </div>
        <Checkbox checked={isRaw} onChange={setRaw}>
          Raw
        </Checkbox>
        <CopyButton text={json} label="Copy JSON" />
      </div>
      {isRaw ? (
        <Text text={indentJson(json)} />
      ) : content.length > 0 ? (
        joinTexts(content).map((block, index) => <Block key={index} block={block} client={client} />)
      ) : (
        <Text text={structured === undefined ? '(no content)' : indentJson(structured)} />
      )}
    </section>
  );
}
