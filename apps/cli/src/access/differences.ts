import type { Difference } from '@toolbus/contracts';
import { paint } from '../output.ts';

/** A reviewer must see what a model would read, and these characters can carry text that no terminal shows. */
const visible = (text: string): string =>
  text.replaceAll(
    /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );

export const differenceLines = (differences: readonly Difference[] = []): string[] =>
  differences.flatMap(({ path, before, after }) => [
    ...(before === undefined ? [] : [paint('red', visible(`  - ${path}: ${before}`))]),
    ...(after === undefined ? [] : [paint('green', visible(`  + ${path}: ${after}`))]),
  ]);
