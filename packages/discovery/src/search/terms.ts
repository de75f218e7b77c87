import { stemmer } from 'stemmer';

const UNSPACED = String.raw`\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;
const WORD = new RegExp(String.raw`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, 'gu');
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const CASE_CHANGE = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;

const STOP_WORDS = new Set(
  `a about an and any are as at be been but by can could did do does for from has have how i if in into is it its
  me my of on or our please s should so some that the their them then there these they this those to us was we were
  what when which will with would you your`.split(/\s+/),
);

/**
 * Korean joins particles and endings to a word, and nouns to each other, so "파일을" must meet "첨부파일".
 * Pairs of letters do that with no dictionary. The first letter stands for a word of only one.
 */
function pairsOf(word: string): string[] {
  const letters = Array.from(word);
  return letters.map((letter, index) => (letters[index - 1] ?? '') + letter);
}

function termsOfWord(word: string): string[] {
  if (IS_UNSPACED.test(word)) return pairsOf(word);
  const parts = word.split(CASE_CHANGE);
  // Whole too, as "GitHub" is also written "github".
  return (parts.length > 1 ? [word, ...parts] : parts)
    .map((part) => part.toLowerCase())
    .filter((part) => !STOP_WORDS.has(part))
    .map((part) => stemmer(part));
}

/** What is indexed of a text, or looked up of a query. */
export const termsOf = (text: string): string[] =>
  (text.normalize('NFKC').match(WORD) ?? []).flatMap(termsOfWord);
