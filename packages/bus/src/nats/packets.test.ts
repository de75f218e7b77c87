import * as fc from 'fast-check';
import { Bulk, splice } from '@toolbus/contracts';
import { expect, test } from 'vitest';
import { decodePacket, decodePayload, encodeFrame, encodePacket, encodePayload } from './packets.ts';

const text = fc.string({
  unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom('\n', ' ', '"')),
});
const token = fc.stringMatching(/^[\w.:-]{0,12}$/);
const frame = fc.record({ kind: token, call: fc.nat(), subject: token, transfer: token, payload: text });

test('frames come out of a packet as they went in, whatever their payloads hold', () => {
  const last = fc.option(
    frame.map((each) => ({ ...each, payload: new Bulk([Buffer.from(`한${each.payload}`)]) })),
  );
  const property = fc.property(fc.array(frame), last, fc.nat(), fc.nat(), (first, bulk, clock, echo) => {
    const [head, frames] = [{ from: 'sender', clock, echo }, bulk ? [...first, bulk] : first];
    const bytes = encodePacket(
      head,
      frames.map(encodeFrame).reduce((all, each) => splice(all, each), ''),
      bulk?.payload.length ?? 0,
    );
    expect(decodePacket(bytes)).toEqual({ ...head, frames });
  });
  fc.assert(property, { seed: 1 });
});

test('a body comes out of a payload as it went in', () => {
  const property = fc.property(text, fc.option(text, { nil: undefined }), (name, body) => {
    expect(decodePayload(encodePayload({ name, body }))).toEqual({ name, body });
  });
  fc.assert(property, { seed: 2 });
});

test('a packet that was cut short is refused', () => {
  const packet = encodePacket(
    { from: 'sender', clock: 1, echo: 1 },
    encodeFrame({ kind: 'reply', call: 1, subject: '', transfer: '', payload: '{}' }),
    0,
  );
  expect(() => decodePacket(packet.subarray(0, -1))).toThrow('longer than its packet');
});

test('a body keeps its form, as text or in bulk, also when it had to be pulled as bytes', () => {
  const body = '한'.repeat(20_000);
  const pulled = (payload) => new Bulk([Buffer.from(payload.toString())]);
  expect(decodePayload(pulled(encodePayload({ body })))).toEqual({ body });
  expect(decodePayload(pulled(encodePayload({ body: new Bulk([body]) })))).toEqual({
    body: new Bulk([Buffer.from(body)]),
  });
});
