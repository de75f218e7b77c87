const isContinuation = (byte = 0): boolean => (byte & 0xc0) === 0x80;

/** The whole characters in a range of UTF-8 that goes one byte past what is wanted, and where they end. */
export function wholeCharacters(bytes: Buffer, length: number): { text: string; end: number } {
  let [start, end] = [0, Math.min(length, bytes.length)];
  while (start < Math.min(3, end) && isContinuation(bytes[start])) start++;
  for (const most = end; end > Math.max(start + 1, most - 3) && isContinuation(bytes[end]);) end--;
  return { text: bytes.toString('utf8', start, end), end };
}
