/** Compiles kernel.as.ts into src/bots/master/kernel-code.ts. Usage: npx tsx scripts/master/build-kernel.ts */
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { format, resolveConfig } from 'prettier';

const OUTPUT = 'src/bots/master/kernel-code.ts';
const FLAGS = '--outFile kernel.wasm -O3 --enable simd --runtime stub --importMemory --noExportMemory --noAssert';

let code: number[] = [];
const { error } = await asc.main(['scripts/master/kernel.as.ts', ...FLAGS.split(' ')], {
  stderr: process.stderr,
  writeFile: (_name, contents) => void (code = [...(contents as Uint8Array)]),
});
if (error) throw error;

const source = `/** The WebAssembly of scripts/master/kernel.as.ts. Written by scripts/master/build-kernel.ts. */
export const KERNEL_CODE: Uint8Array<ArrayBuffer> = new Uint8Array(${JSON.stringify(code)});`;
writeFileSync(OUTPUT, await format(source, { ...(await resolveConfig(OUTPUT)), parser: 'typescript' }));
