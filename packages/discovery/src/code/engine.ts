import quickjs from '@jitl/quickjs-wasmfile-release-sync';
import { MiB } from '@toolbus/contracts';
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from 'quickjs-emscripten-core';

const PAGE_BYTES = 64 * 1024;
const STACK_BYTES = MiB;

// Node's types leave it out, and the DOM's would bring in much else.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => {
    buffer: ArrayBuffer;
    grow(pages: number): number;
  };
};

/** An engine with no modules and no host functions. It lasts as long as its thread, so nothing in it is freed. */
export async function openEngine(memoryMiB: number, onFull: () => never): Promise<QuickJSContext> {
  // The memory has its full size from the start, which costs nothing until it is used. So a request for more is the
  // limit being reached, which a script can neither catch nor pass.
  const pages = (memoryMiB * MiB) / PAGE_BYTES;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  wasmMemory.grow = onFull;
  // Its types describe the CommonJS build, in which the default export is one level down.
  // oxlint-disable-next-line import/no-named-as-default-member
  const variant = 'default' in quickjs ? quickjs.default : quickjs;
  const module = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  return module.newRuntime({ maxStackSizeBytes: STACK_BYTES }).newContext();
}
