import { KERNEL_CODE } from './kernel-code';

/** The functions of scripts/master/kernel.as.ts. Networks, gradients and frames are given by their addresses. */
interface Routines {
  forward(network: number, outputs: number, shared: number, plays: number): void;
  backward(network: number, gradient: number, outputs: number, shared: number, first: number, end: number): void;
  descend(network: number, gradient: number, bytes: number, rate: number, decay: number): void;
}

const PAGE_BYTES = 65_536;

/** The compiled arithmetic of the networks, with a memory of fixed size. */
export class Kernel {
  readonly routines: Routines;
  /** Two views of the whole memory. An index is a quarter of an address. */
  readonly floats: Float32Array;
  readonly integers: Int32Array;
  private used = 0;

  constructor(bytes: number) {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
    const instance = new WebAssembly.Instance(new WebAssembly.Module(KERNEL_CODE), { env: { memory } });
    this.routines = instance.exports as unknown as Routines;
    this.floats = new Float32Array(memory.buffer);
    this.integers = new Int32Array(memory.buffer);
  }

  /** Sets some zeroed memory aside for good, and returns its address. */
  reserve(bytes: number): number {
    if (this.used + bytes > this.floats.byteLength) throw new RangeError("The kernel's memory is full.");
    this.used += bytes;
    return this.used - bytes;
  }
}
