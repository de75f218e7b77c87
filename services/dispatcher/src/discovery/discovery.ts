import type { ServiceDeps } from '@toolbus/bus';
import { ErrorCode, hasCode, messageOf, type Outcome, validate } from '@toolbus/contracts';
import { readDefinition, signatureOf } from '@toolbus/discovery';
import { complete, invalidParams, JsonObject, readError, toolError } from '@toolbus/protocol';
import * as z from 'zod';
import type { Attempt } from '../call-audit.ts';
import { findRoute } from '../handlers/find-route.ts';
import { unknownName } from '../handlers/unknown-names.ts';
import { CodeMode } from './code-mode.ts';
import { describeTool, ToolFinder } from './finding.ts';
import { fixedDefinition, type FixedName, fixedTools } from './fixed-tools.ts';
import { LargeResults } from './large-results.ts';
import { type OuterCall, textBlocks } from './outer-call.ts';

/** What the audit log gives as the source of the fixed tools. */
const SOURCE = 'toolbus';

const paramsOf = ({ call }: OuterCall): JsonObject => JsonObject.parse(call.body);

const takes = (input: z.ZodType): string =>
  input instanceof z.ZodObject ? ` (it takes ${Object.keys(input.shape).join(', ')})` : '';

const parse = <Input>(input: z.ZodType<Input>, args: unknown): Input =>
  validate(input, args ?? {}, `Invalid parameters${takes(input)}`, ErrorCode.InvalidParams);

const inputOf = <Input>({ input }: { input: z.ZodType<Input> }, outer: OuterCall): Input =>
  parse(input, paramsOf(outer).value('arguments'));

/** The same request under the tool's own name, so that its answers and its state reach the tool too. */
async function callTool(outer: OuterCall): Promise<Outcome> {
  const params = paramsOf(outer);
  const own = params.object('arguments') ?? new JsonObject();
  // The tool's arguments stay the bytes that they came as.
  const args = own.payload('arguments')?.startsWith('{') ? own.payload('arguments') : undefined;
  if (args || own.payload('arguments') === 'null') own.set('arguments', '{}');
  const { name } = parse(fixedTools.call_tool.input, JSON.parse(own.toString()));
  const body = params.set('arguments', args ?? '{}').toPayload();
  const inner = { ...outer.call, target: name, paramHeaders: undefined, body };
  const outcome = await outer.dispatcher.callInner(inner, outer.context, 'call_tool');
  const error = outcome.type === 'error' ? readError(outcome.body) : undefined;
  if (error?.code === ErrorCode.InvalidParams) throw error;
  return outcome;
}

/** The fixed tools, and the setting aside of large results. */
export class Discovery {
  readonly results: LargeResults;
  readonly #finder = new ToolFinder();
  readonly #code: CodeMode;

  readonly #handlers: Record<FixedName, (outer: OuterCall, attempt: Attempt) => Outcome | Promise<Outcome>> =
    {
      search_tools: async (outer) => {
        const { query, limit } = inputOf(fixedTools.search_tools, outer);
        return complete({ content: textBlocks([await this.#finder.search(outer.view, query, limit)]) });
      },
      describe_tool: (outer, attempt) => {
        const { view, offer } = outer;
        const { name } = inputOf(fixedTools.describe_tool, outer);
        const route = view.find('tools', name);
        if (route) return complete({ content: textBlocks(describeTool(route, offer.isSearch)) });
        const fixed = offer.fixed.find((each) => each === name);
        if (fixed)
          return complete({
            content: textBlocks([signatureOf(name, readDefinition(fixedDefinition(fixed)))]),
          });
        // For the audit log, which gives admins the name and why it was refused.
        findRoute(view, 'tools', name, attempt);
        attempt.target = `describe_tool ${name}`;
        throw unknownName(view, 'tools', name);
      },
      call_tool: async (outer) => this.results.setAside(outer, await callTool(outer)),
      run_code: async (outer) =>
        this.results.setAside(outer, await this.#code.run(outer, inputOf(fixedTools.run_code, outer).code)),
      read_result: (outer, { via }) =>
        this.results.read(outer.call.caller.id, inputOf(fixedTools.read_result, outer), via === 'run_code'),
    };

  constructor({ bus, log }: Pick<ServiceDeps, 'bus' | 'log'>, codeWorker: string) {
    this.results = new LargeResults(bus, log);
    this.#code = new CodeMode(codeWorker);
  }

  async callFixed(name: FixedName, outer: OuterCall, attempt: Attempt): Promise<Outcome> {
    attempt.source = SOURCE;
    try {
      if (attempt.via !== undefined && (name === 'run_code' || name === 'call_tool'))
        throw invalidParams(`${name} does not nest: it cannot be called from ${attempt.via}.`);
      return await this.#handlers[name](outer, attempt);
    } catch (error) {
      // As a result, which the model sees and can act on.
      if (hasCode(error, ErrorCode.InvalidParams) || hasCode(error, ErrorCode.NotFound))
        return toolError(messageOf(error));
      throw error;
    }
  }
}
