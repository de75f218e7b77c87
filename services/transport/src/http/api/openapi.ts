import { PRODUCT } from '@toolbus/contracts';
import * as z from 'zod';
import { PATH_PARAMETER, type Route } from './route.ts';

const ApiError = z.object({ error: z.object({ code: z.int(), message: z.string() }) });

function schemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return rest;
}

const contentOf = (schema: z.ZodType, io: 'input' | 'output', type = 'application/json'): object => ({
  content: { [type]: { schema: schemaOf(schema, io) } },
});

function parametersOf({ path, query = z.object({}) }: Route): object[] {
  const { properties = {}, required = [] } = schemaOf(query, 'input');
  return [
    ...[...path.matchAll(PATH_PARAMETER)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
  ];
}

function successOf(route: Route): object {
  if ('event' in route) {
    const content = contentOf(route.event, 'output', 'text/event-stream');
    return { 200: { description: 'Events, each with one of these as its data', ...content } };
  }
  return route.response
    ? { [route.status ?? 200]: { description: 'Done', ...contentOf(route.response, 'output') } }
    : { 204: { description: 'Done' } };
}

const operationOf = (route: Route): object => ({
  summary: route.summary,
  description: route.access === 'admin' ? 'For admins.' : 'For anyone who is signed in.',
  'x-access': route.access,
  parameters: parametersOf(route),
  requestBody: route.body && { required: true, ...contentOf(route.body, 'input') },
  responses: { ...successOf(route), default: { $ref: '#/components/responses/Refusal' } },
});

export function describeApi(routes: readonly Route[]): { openapi: string; [field: string]: unknown } {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes)
    (paths[`/api${route.path}`] ??= {})[route.method.toLowerCase()] = operationOf(route);
  return {
    openapi: '3.1.0',
    info: { title: 'Toolbus', version: PRODUCT.version },
    security: [{ bearer: [] }],
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      responses: { Refusal: { description: 'What went wrong', ...contentOf(ApiError, 'output') } },
    },
  };
}
