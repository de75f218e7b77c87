import type { Difference } from '@toolbus/contracts';

/** A model reads characters that a person cannot see, so they are spelled out. */
const reveal = (text: string): string =>
  text.replaceAll(
    /[\p{C}\p{Default_Ignorable_Code_Point}]/gu,
    (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
  );

export const Differences = ({ differences }: { differences: readonly Difference[] }) =>
  differences.map(({ path, before, after }) => (
    <div key={path} className="difference">
      <code>{reveal(path)}</code>
      {before !== undefined && <del>{reveal(before)}</del>}
      {after !== undefined && <ins>{reveal(after)}</ins>}
    </div>
  ));
