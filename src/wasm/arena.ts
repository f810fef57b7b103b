import { InputError } from "../errors.js";

const PAGE_BYTES = 65536;
const VECTOR_BYTES = 16;
/** Half of what WebAssembly can address, so that a pointer is never negative as a 32-bit integer. */
const LIMIT_BYTES = 0x80000000;

interface ViewType<View> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): View;
  readonly BYTES_PER_ELEMENT: number;
}

/** An array in WebAssembly memory. */
export interface Block<View> {
  readonly pointer: number;
  /** Growing the memory detaches every view, so take a new one after any `allocate`. */
  view(): View;
}

/** Hands out an instance's memory as a stack. Kernels never allocate. */
export class Arena {
  readonly #memory: WebAssembly.Memory;
  #top: number;

  constructor(memory: WebAssembly.Memory, base: number) {
    this.#memory = memory;
    this.#top = aligned(base);
  }

  /** A zeroed array that starts and ends on a 16-byte boundary, so a kernel may load a whole last vector. */
  allocate<View>(Type: ViewType<View>, length: number): Block<View> {
    const usedBefore = this.#memory.buffer.byteLength;
    const block = this.reserve(Type, length);
    // New pages are zero already, and cost no real memory until they are written.
    new Uint8Array(this.#memory.buffer).fill(0, block.pointer, Math.min(this.#top, usedBefore));
    return block;
  }

  /** The same, holding whatever the memory held. */
  reserve<View>(Type: ViewType<View>, length: number): Block<View> {
    const memory = this.#memory;
    const pointer = this.#top;
    const end = aligned(pointer + length * Type.BYTES_PER_ELEMENT);
    if (end > memory.buffer.byteLength) this.#growTo(end);
    this.#top = end;

    let view = new Type(memory.buffer, pointer, length);
    return {
      pointer,
      view(): View {
        // The view of a detached buffer is empty.
        if ((view as ArrayLike<unknown>).length === 0) view = new Type(memory.buffer, pointer, length);
        return view;
      },
    };
  }

  /** A copy of `values` in WebAssembly memory. */
  copy<View extends { set(values: ArrayLike<number>): void }>(
    Type: ViewType<View>,
    values: ArrayLike<number>,
  ): Block<View> {
    const block = this.allocate(Type, values.length);
    block.view().set(values);
    return block;
  }

  /**
   * Writes pointers and counts as consecutive 32-bit fields, and returns their address. The kernel reads
   * them as an `@unmanaged` class that has the same fields in the same order.
   */
  record(fields: Record<string, Block<unknown> | number>): number {
    const values = Object.values(fields).map((field) => (typeof field === "number" ? field : field.pointer));
    return this.copy(Uint32Array, values).pointer;
  }

  /** The memory that has not been handed out. Each call starts from the same place, and so frees the last. */
  spare(): Arena {
    return new Arena(this.#memory, this.#top);
  }

  /** Runs `work`, then frees all that it allocated. */
  scoped<Result>(work: () => Result): Result {
    const top = this.#top;
    try {
      return work();
    } finally {
      this.#top = top;
    }
  }

  #growTo(bytes: number): void {
    const needed = `this work needs ${Math.ceil(bytes / 0x100000)} MiB of WebAssembly memory`;
    if (bytes > LIMIT_BYTES) throw new InputError(`${needed}, and the limit is 2048 MiB; split the input`);
    try {
      this.#memory.grow(Math.ceil((bytes - this.#memory.buffer.byteLength) / PAGE_BYTES));
    } catch {
      throw new InputError(`${needed}, which this machine refused; split the input`);
    }
  }
}

function aligned(bytes: number): number {
  return Math.ceil(bytes / VECTOR_BYTES) * VECTOR_BYTES;
}
