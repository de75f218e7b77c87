import * as z from 'zod';
import { defineRequest } from './define.ts';
import { HostPatterns } from './hosts.ts';

export const BROWSER_SOURCE = 'browser';

export const BrowserSettings = z.strictObject({
  enabled: z.boolean().default(true).describe('Whether the browser tools are offered.'),
  allowHosts: HostPatterns.default([]).describe('Hosts that pages may reach besides public ones.'),
  executable: z
    .string()
    .min(1)
    .optional()
    .describe('Chromium or Chrome. By default it is looked for on PATH and in the usual places.'),
  maxSessions: z.int().min(1).default(32).describe('Sessions on one agent.'),
  maxSessionsPerUser: z.int().min(1).default(8).describe('Sessions of one user on one agent.'),
  idleSeconds: z.number().positive().max(604_800).default(900).describe('When an unused session closes.'),
});
export type BrowserSettings = z.infer<typeof BrowserSettings>;

export const BrowserSession = z.object({ id: z.string(), title: z.string(), url: z.string() });
export type BrowserSession = z.infer<typeof BrowserSession>;

/** Served by every agent: the sessions that it holds for one user. */
export const listBrowserSessions = defineRequest({
  subject: 'browser.sessions',
  servedBy: 'browser-agent',
  request: z.object({ user: z.string() }),
  reply: z.array(BrowserSession),
});
