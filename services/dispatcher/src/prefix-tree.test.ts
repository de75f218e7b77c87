import { expect, test } from 'vitest';
import { PrefixTree } from './prefix-tree.ts';

const textsUpTo = (length: number): string[] =>
  length === 0
    ? ['']
    : ['', ...['a', '/', '한'].flatMap((first) => textsUpTo(length - 1).map((rest) => first + rest))];

const sorted = (texts: Iterable<string>): string[] => [...texts].toSorted();

test.each([1, 7, 13, 29])('finds what a scan finds, in a tree of every %ith text', (step) => {
  const texts = textsUpTo(4);
  const sparse = texts.filter((_, index) => index % step === step - 1);
  for (const keys of [sparse, [...sparse.toReversed(), ...sparse]]) {
    const tree = new PrefixTree<string>();
    for (const key of keys) tree.add(key, key);
    for (const text of texts) {
      expect(sorted(tree.leadingTo(text))).toEqual(sorted(keys.filter((key) => text.startsWith(key))));
      expect(sorted(tree.startingWith(text))).toEqual(sorted(keys.filter((key) => key.startsWith(text))));
    }
  }
});
