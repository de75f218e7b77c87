import { JsonScanner } from '@toolbus/protocol';

/** Whether a string holds an object or array in JSON, as the text of many results does. */
export function holdsJson(text: string): boolean {
  if (!/^\s*[[{]/.test(text)) return false;
  try {
    const scanner = new JsonScanner(text);
    scanner.readValue();
    scanner.expectEnd();
    return true;
  } catch {
    return false;
  }
}

export const nextCharacter = (scanner: JsonScanner): string => String.fromCharCode(scanner.peek());
