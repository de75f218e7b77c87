import { createHash, randomUUID } from 'node:crypto';

export default {
  /** @param {{ message: string }} args */
  Echo: ({ message }) => message,

  /** @param {{ timeZone: string, instant?: string }} args */
  Time({ timeZone, instant }) {
    const date = instant === undefined ? new Date() : new Date(instant);
    // Swedish writes dates as ISO 8601 does.
    const local = date.toLocaleString('sv', { timeZone }).replace(' ', 'T');
    const zone = date.toLocaleString('en', { timeZone, timeZoneName: 'longOffset' });
    const offset = zone.split('GMT')[1] || '+00:00';
    const weekday = date.toLocaleString('en', { timeZone, weekday: 'long' });
    return { local: local + offset, weekday, utc: date.toISOString() };
  },

  /** @param {{ text: string, algorithm: string }} args */
  Hash: ({ text, algorithm }) => createHash(algorithm).update(text).digest('hex'),

  /** @param {{ count: number }} args */
  Uuid: ({ count }) => Array.from({ length: count }, () => randomUUID()).join('\n'),

  TimeZones: () => Intl.supportedValuesOf('timeZone'),

  /** @param {{ text: string, audience?: string }} args */
  Summarize: ({ text, audience = 'a busy colleague' }) =>
    `Summarize this in three sentences for ${audience}:\n\n${text}`,
};
