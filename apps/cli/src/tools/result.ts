import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type ContentBlock, indentJson, type ToolResult } from '@toolbus/client';
import { messageOf } from '@toolbus/contracts';
import { randomId } from '@toolbus/secrets';
import type { CallOptions } from '../commands/tools.ts';
import { ExitCode, plain, plainLines, printJsonText } from '../output.ts';

/** The name is ours: a server does not choose where we write. */
async function keep(base64: string, mimeType = '', { save }: CallOptions): Promise<void> {
  const bytes = Buffer.from(base64, 'base64');
  const what = plain(`${mimeType || 'A file'}, ${bytes.length} bytes`);
  if (save === undefined) return console.error(`[${what}. Add --save DIR to keep it.]`);
  const file = join(save, `result-${randomId()}.${/\/([a-z\d]{1,5})\b/.exec(mimeType)?.[1] ?? 'bin'}`);
  try {
    await mkdir(save, { recursive: true });
    await writeFile(file, bytes);
    console.error(`[${what}, saved as ${file}]`);
  } catch (error) {
    console.error(`[${what}, not saved: ${messageOf(error)}]`);
    process.exitCode = ExitCode.Partial;
  }
}

function textOf(block: ContentBlock): string | undefined {
  if (block.type === 'text') return block.text;
  if (block.type === 'resource') return block.resource.text;
  return block.type === 'resource_link' ? block.uri : undefined;
}

/** A pipe gets the text as it is; a terminal, without what could control it. */
function printText(text: string, stream: NodeJS.WriteStream): void {
  stream.write(`${stream.isTTY ? plainLines(text) : text}${text.endsWith('\n') ? '' : '\n'}`);
}

export async function printResult(result: ToolResult, options: CallOptions): Promise<void> {
  const { content, structured, isError } = result;
  const texts = content.flatMap((block) => textOf(block) ?? []);
  if (texts.length === 0 && structured !== undefined) texts.push(indentJson(structured));
  if (options.json) printJsonText(indentJson(result.json));
  else for (const text of texts) printText(text, isError ? process.stderr : process.stdout);

  for (const block of options.json && options.save === undefined ? [] : content) {
    if ('data' in block) await keep(block.data, block.mimeType, options);
    if (block.type === 'resource' && block.resource.blob !== undefined)
      await keep(block.resource.blob, block.resource.mimeType, options);
  }
  if (isError) process.exitCode = ExitCode.ToolError;
}
