import * as z from 'zod';
import { defineRequest } from './define.ts';

/** One metric with its samples, in the shape that prom-client reads and writes. */
export const MetricFamily = z.object({
  name: z.string(),
  help: z.string(),
  type: z.enum(['counter', 'gauge', 'histogram']),
  values: z.array(
    z.object({
      metricName: z.string().optional(),
      labels: z.record(z.string(), z.string()),
      value: z.number(),
    }),
  ),
});
export type MetricFamily = z.infer<typeof MetricFamily>;

/** Served by every process, so that one scrape of any transport covers the whole stack. */
export const collectMetrics = defineRequest({
  subject: 'replica.metrics',
  servedBy: 'replica',
  request: z.object({}),
  reply: z.array(MetricFamily),
});
