import { isRecord, type JsonText } from '@toolbus/contracts';
import MiniSearch from 'minisearch';
import { readDefinition } from '../definition.ts';
import { withMeanings } from './synonyms.ts';
import { termsOf } from './terms.ts';

/** What a tool is for is said first. The rest would only make the index grow. */
const FIELD_LENGTH = 2000;
const TOOLS_PER_TURN = 20;
const BOOST = { name: 2, description: 1, parameters: 0.5 };

export interface SearchableTool {
  readonly name: string;
  /** Its source's name and its own, where the published name has lost some of them. */
  readonly alias?: string;
  readonly definition: JsonText;
}

/** Gives the best matches first. */
export type ToolSearch = (query: string, limit: number) => SearchableTool[];

function fieldsOf({ name, alias, definition }: SearchableTool) {
  const { title = '', description = '', inputSchema } = readDefinition(definition);
  const properties = isRecord(inputSchema?.properties) ? Object.entries(inputSchema.properties) : [];
  const parameters = properties.flatMap(([key, schema]) =>
    isRecord(schema) ? [key, schema.description, schema.enum].flat() : [key],
  );
  return {
    name: [...new Set([name, alias, title])].join(' ').slice(0, FIELD_LENGTH),
    description: description.slice(0, FIELD_LENGTH),
    parameters: parameters
      .filter((part) => typeof part === 'string')
      .join(' ')
      .slice(0, FIELD_LENGTH),
  };
}

/** Builds the index a few tools at a time, so that calls go on meanwhile. */
export async function indexTools(tools: readonly SearchableTool[]): Promise<ToolSearch> {
  const index = new MiniSearch({
    fields: ['name', 'description', 'parameters'],
    tokenize: termsOf,
    processTerm: withMeanings,
  });
  for (const [id, tool] of tools.entries()) {
    index.add({ id, ...fieldsOf(tool) });
    if (id % TOOLS_PER_TURN === 0) await new Promise(setImmediate);
  }
  return (query, limit) =>
    index
      .search(query, { boost: BOOST })
      .slice(0, limit)
      .flatMap(({ id }) => tools[Number(id)] ?? []);
}
