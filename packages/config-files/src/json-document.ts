import { describeIssue, ErrorCode, limits, pathOf, plainRules, ToolbusError } from '@toolbus/contracts';
import {
  createScanner,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type * as z from 'zod';

type Path = readonly (string | number)[];

/** JSON as people write it, with comments and trailing commas, which can say where each value is. */
export class JsonDocument {
  readonly value: unknown;
  readonly #file: string;
  readonly #text: string;
  readonly #root: Node;

  /** `isRead` picks the top-level keys that the caller looks at. Only there is a repeated key an error. */
  constructor(file: string, text: string, isRead: (key: string, value: unknown) => boolean = () => true) {
    this.#file = file;
    this.#text = text;
    this.#refuseDeepNesting();
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) throw this.#syntaxError(errors[0]);
    if (!root) throw new ToolbusError(ErrorCode.Invalid, `${file} is empty. It needs at least {}.`);
    this.#root = root;
    const isWanted = ({ type, children: [key, value] = [] }: Node): boolean =>
      type !== 'property' || isRead(String(key?.value), value && getNodeValue(value));
    this.#refuseRepeatedKeys({ ...root, children: root.children?.filter(isWanted) });
    // The parser's objects have no prototype, which would make them unequal to the same values from a store.
    this.value = structuredClone(getNodeValue(root));
  }

  /** Parses the value at a path, or throws an error that names the line, the field and the rule. */
  validate<Value>(schema: z.ZodType<Value>, value: unknown = this.value, at: Path = []): Value {
    const parsed = schema.safeParse(value, { error: plainRules });
    if (parsed.success) return parsed.data;
    // A misspelt key also shows as a missing one, and is the better thing to point at.
    const issues = parsed.error.issues
      .map((issue) => ({ ...issue, path: [...at, ...issue.path] }))
      .toSorted((a, b) => Number(b.code === 'unrecognized_keys') - Number(a.code === 'unrecognized_keys'));
    throw this.errorAt(
      issues[0] ? pathOf(issues[0]) : at,
      `${issues.slice(0, 5).map(describeIssue).join('; ')}.`,
    );
  }

  /** Points at the value, or at the nearest one around it if it is missing. */
  errorAt(path: Path, message: string): ToolbusError {
    let node = this.#root;
    for (const step of path) {
      const child =
        typeof step === 'number'
          ? node.children?.[step]
          : node.children?.find((property) => property.children?.[0]?.value === step)?.children?.[1];
      if (!child) break;
      node = child;
    }
    return this.#error(node.offset, message);
  }

  #error(offset: number, message: string): ToolbusError {
    const line = this.#text.slice(0, offset).split(/\r\n|\r|\n/).length;
    return new ToolbusError(ErrorCode.Invalid, `${this.#file}, line ${line}: ${message}`);
  }

  #syntaxError({ error, offset }: ParseError): ToolbusError {
    const code = printParseErrorCode(error);
    const words = code.replaceAll(/\B(?=[A-Z])/g, ' ').toLowerCase();
    const first = this.#text.charAt(offset);
    let advice = 'Correct the JSON there.';
    if (/['“”‘’]/.test(first)) advice = 'Use straight double quotes (").';
    else if (/[^ -~\t\r\n]/.test(first))
      advice = `Remove the character U+${first.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}.`;
    else if (first === '`') advice = 'Remove the Markdown fence.';
    else if (code === 'InvalidSymbol')
      advice = 'Only numbers, true, false and null go without double quotes.';
    else if (code === 'InvalidEscapeCharacter' || code === 'InvalidUnicode')
      advice = 'Write each backslash twice (\\\\).';
    return this.#error(offset, `${words}. ${advice}`);
  }

  /** The parser recurses, so this comes before it. */
  #refuseDeepNesting(): void {
    const scanner = createScanner(this.#text, true);
    for (let depth = 0; scanner.getPosition() < this.#text.length;) {
      scanner.scan();
      const first = this.#text.charAt(scanner.getTokenOffset());
      if (first === '}' || first === ']') depth--;
      if ((first === '{' || first === '[') && ++depth > limits.nestingDepth) {
        throw this.#error(
          scanner.getTokenOffset(),
          `nested more than ${limits.nestingDepth} levels deep, which is the limit.`,
        );
      }
    }
  }

  #refuseRepeatedKeys(node: Node): void {
    const seen = new Set<unknown>();
    for (const child of node.children ?? []) {
      const key: unknown = child.children?.[0]?.value;
      if (node.type === 'object' && seen.has(key)) {
        throw this.#error(child.offset, `${JSON.stringify(key)} appears twice. Remove or rename one.`);
      }
      seen.add(key);
      this.#refuseRepeatedKeys(child);
    }
  }
}
