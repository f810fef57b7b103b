/** Bytes that arrive in chunks, read from the front. */
export class ByteQueue {
  /** What has arrived and has not been dropped. */
  bytes: Uint8Array = new Uint8Array(0);
  readonly #chunks: AsyncGenerator<Uint8Array>;

  constructor(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>) {
    this.#chunks = (async function* () {
      yield* chunks;
    })();
  }

  /** Waits until `bytes` has the length, or the input has ended. */
  async fill(length: number): Promise<void> {
    while (this.bytes.length < length) {
      const { done, value } = await this.#chunks.next();
      if (done) return;
      const joined = new Uint8Array(this.bytes.length + value.length);
      joined.set(this.bytes);
      joined.set(value, this.bytes.length);
      this.bytes = joined;
    }
  }

  drop(length: number): void {
    this.bytes = this.bytes.subarray(length);
  }

  /** All that is left, in pieces of at most `length` bytes, since a caller may have given one huge chunk. */
  async *rest(length: number): AsyncGenerator<Uint8Array> {
    for (await this.fill(1); this.bytes.length > 0; await this.fill(1)) {
      yield this.bytes.subarray(0, length);
      this.drop(length);
    }
  }

  /** Lets go of the source, which may be an open file. */
  async close(): Promise<void> {
    await this.#chunks.return(undefined);
  }
}
