const KOREAN = '게이트웨이는 팀의 모든 도구를 하나의 주소로 제공합니다';
const CODE = 'if (path === "C:\\\\tmp") {\n\tlog("\u001B[1m");\n}\n';

const nested = (depth: number, leaf: number): unknown =>
  depth === 0 ? leaf : { child: [nested(depth - 1, leaf)] };

/** The JSON of a shape's nth piece. The pieces of text are joined into one string, and the others into an array. */
const PIECES = {
  prose: (n: number) => `Paragraph ${n} says little, and takes about a line of plain English to say it. `,
  Korean: (n: number) => `${KOREAN} ${n}. `,
  escapes: (n: number) => `${CODE}${n}`,
  numbers: (n: number) => [n, -n / 7, n * 1e21],
  deep: (n: number) => nested(40, n),
  records: (n: number) => ({ id: n, uri: `file:///notes/${n}.md`, done: n % 3 === 0, owner: null }),
};

export type Shape = keyof typeof PIECES;

export const isShape = (name: string): name is Shape => name in PIECES;

/** Pieces repeat from here on, which makes 20 MiB quick to build. */
const BLOCK_BYTES = 256 * 1024;

/** A JSON value of about this many bytes. */
export function sample(shape: Shape, bytes: number): Buffer {
  const pieces: unknown[] = [];
  for (let size = 0; size < Math.min(bytes, BLOCK_BYTES);) {
    pieces.push(PIECES[shape](pieces.length));
    size += Buffer.byteLength(JSON.stringify(pieces.at(-1)));
  }
  const isText = typeof pieces[0] === 'string';
  const block = Buffer.from(JSON.stringify(isText ? pieces.join('') : pieces).slice(1, -1));
  const [open, between, close] = isText ? ['"', '', '"'] : ['[', ',', ']'];
  const blocks = Array.from({ length: Math.max(1, Math.round(bytes / block.length)) }, (_, index) => [
    Buffer.from(index === 0 ? open : between),
    block,
  ]);
  return Buffer.concat([...blocks.flat(), Buffer.from(close)]);
}
