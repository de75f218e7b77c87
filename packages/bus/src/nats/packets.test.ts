import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodePacket, decodePayload, encodeFrame, encodePacket, encodePayload } from './packets.ts';

const text = fc.string({
  unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom('\n', ' ', '"')),
});
const token = fc.stringMatching(/^[\w.:-]{0,12}$/);
const frame = fc.record({ kind: token, call: fc.nat(), subject: token, transfer: token, payload: text });

test('frames come out of a packet as they went in, whatever their payloads hold', () => {
  const property = fc.property(fc.array(frame), fc.nat(), fc.nat(), (frames, clock, echo) => {
    const bytes = Buffer.from(encodePacket('sender', clock, echo, frames.map(encodeFrame).join('')));
    expect(decodePacket(bytes.toString())).toEqual({ from: 'sender', clock, echo, frames });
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
    'sender',
    1,
    1,
    encodeFrame({ kind: 'reply', call: 1, subject: '', transfer: '', payload: '{}' }),
  );
  expect(() => decodePacket(packet.slice(0, -1))).toThrow('longer than its packet');
});
