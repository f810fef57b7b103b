// Other threads that run a screen's tasks. Each has its own copy of the memory, at the same addresses, so a task
// and its result are just bytes, and no page needs to share memory.

import { startThread } from "#start-thread";
import { FOUND_WORDS, type Screen, type Task } from "./screen.js";

/** A thread's whole program, as text, so that no bundler has a second file to find. */
const SERVE = `(port) => {
  let kernels;
  port.onmessage = ({ data: { module, size, start, bytes, task, found } }) => {
    if (module) {
      kernels = new WebAssembly.Instance(module).exports;
      kernels.memory.grow((size - kernels.memory.buffer.byteLength) / 65536);
    }
    new Uint8Array(kernels.memory.buffer).set(bytes, start);
    if (module) return;
    kernels.runTask(task, 1);
    const result = new Int32Array(kernels.memory.buffer, found, ${FOUND_WORDS} * kernels.keepNearest(task)).slice();
    port.postMessage(result, [result.buffer]);
  };
}`;

export class SearchThread {
  readonly #screen: Screen;
  readonly #waiting: ((found?: Int32Array) => void)[] = [];
  #thread: ReturnType<typeof startThread> | undefined;

  /** The thread sees the memory as it is now. A host may refuse it, at once or later. */
  constructor(module: WebAssembly.Module, screen: Screen) {
    const { buffer } = screen.workspace.kernels.memory;
    this.#screen = screen;
    try {
      this.#thread = startThread(
        SERVE,
        (found) => this.#waiting.shift()?.(found as Int32Array),
        () => this.stop(),
      );
      this.#send(0, { module, size: buffer.byteLength });
    } catch {
      this.stop();
    }
  }

  get isRunning(): boolean {
    return this.#thread !== undefined;
  }

  /** For a running thread. Gives nothing if it stops. */
  run(task: Task): Promise<Int32Array | undefined> {
    const screen = this.#screen;
    return new Promise((resolve) => {
      screen.write(task);
      this.#waiting.push(resolve);
      this.#send(screen.start, { task: screen.task.pointer, found: screen.found.pointer });
    });
  }

  stop(): void {
    void this.#thread?.terminate();
    this.#thread = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  #send(start: number, message: object): void {
    const buffer = this.#screen.workspace.kernels.memory.buffer.slice(start, this.#screen.found.pointer);
    this.#thread?.postMessage({ ...message, start, bytes: new Uint8Array(buffer) }, [buffer]);
  }
}
