import { setFlagsFromString } from 'node:v8';

/**
 * With V8's defaults, large payloads set off a full collection every few calls, which halves their speed. Call this
 * after the start, as a changed flag voids Node's compiled modules.
 */
export function tuneHeapForBuffers(): void {
  // Buffers count against the heap's limit, which is set by the heap's own growth, and here that is next to none.
  // This is the largest factor that V8 picks by itself.
  setFlagsFromString('--heap-growing-percent=300');
  // V8 13 lets four times as many young buffers pile up as 12 did, so a full collection comes before the cheap one
  // that would free them. This is 12's value; 14 has no such flag.
  if (process.versions.v8.startsWith('13.')) setFlagsFromString('--scavenger-max-new-space-capacity-mb=8');
}
