import { type Node, parse } from 'acorn';
import { simple } from 'acorn-walk';

/**
 * QuickJS does not tell us of a rejection that nothing handles, so a script whose `forEach(async …)` fails would seem to
 * have worked. This has each async function report what escapes it to the prelude's `$escaped`, and each `catch` report
 * to `$caught`. It adds no line, so line numbers stay true. Code that does not parse is left for QuickJS to explain.
 */
export function trackErrors(code: string): string {
  const insertions: [position: number, text: string][] = [];
  const REPORT = '}catch($error){throw $escaped($error)}';

  function trackFunction({ async, body }: { async: boolean; body: Node }): void {
    if (!async) return;
    if (body.type === 'BlockStatement') insertions.push([body.start + 1, 'try{'], [body.end - 1, REPORT]);
    else insertions.push([body.start, '{try{return '], [body.end, `${REPORT}}`]);
  }

  try {
    simple(parse(code, { ecmaVersion: 'latest', preserveParens: true }), {
      Function: trackFunction,
      CatchClause({ param, body }) {
        if (!param) insertions.push([body.start, '($error)']);
        // With no name for the error, the prelude takes it to be the latest.
        const error = param ? (param.type === 'Identifier' ? param.name : '') : '$error';
        insertions.push([body.start + 1, `$caught(${error});`]);
      },
    });
  } catch {
    return code;
  }

  let done = 0;
  const pieces = insertions
    .toSorted(([a], [b]) => a - b)
    .map(([position, text]) => code.slice(done, (done = position)) + text);
  return pieces.join('') + code.slice(done);
}
