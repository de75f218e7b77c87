import * as z from 'zod';

export interface HtmlJob {
  readonly url: string;
  /** Bytes are decoded as a browser would, with the header's `contentType`. */
  readonly content: string | Uint8Array;
  readonly contentType?: string;
  /** With none, the page is read as Markdown. */
  readonly selectors?: readonly string[];
}

export const HtmlPage = z.object({
  title: z.string(),
  markdown: z.string().optional(),
  extracted: z.record(z.string(), z.array(z.string())).optional(),
  links: z.array(z.string()),
  /** Where a meta tag sends the reader, and after how long. */
  refresh: z.object({ url: z.string(), seconds: z.number() }).optional(),
  hasScripts: z.boolean(),
  textLength: z.number(),
});
export type HtmlPage = z.infer<typeof HtmlPage>;

export const HtmlAnswer = z.union([HtmlPage, z.object({ error: z.string() })]);
