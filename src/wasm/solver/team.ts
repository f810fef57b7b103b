// Threads that share one memory, and with it the passes of a large solve. Only Node and isolated pages allow that.
//
// They agree through a board of whole numbers. Pieces are numbered on from one pass to the next, and a thread claims one
// by raising `next`, as long as that is under `end`. It then stamps the piece's slot with the new value of `next`.

import { startThread } from "#start-thread";
import { sharing } from "#wasm/solver";
import { instantiate, moduleLoader } from "../load.js";
import { freshWorkspace, type Kernels, type Pass, type Workspace } from "./workspace.js";

const [NEXT, END, FIRST, PASS, STAMPS] = [0, 1, 2, 3, 6];
const SLOTS_PER_THREAD = 4;
/** The memory's limits, in pages, as src/node/build/wasm.ts declares them. */
const PAGES = { initial: 1, maximum: 32768, shared: true };
/** A thread that has nothing to do looks again so many times, for about as long as a piece takes, before it sleeps. */
const SPINS = 20_000;
/** A piece that is not done after so many looks, or naps of 1 ms, never will be. */
const PATIENCE = { looks: 2e10, naps: 60_000 };

/** A thread's whole program, as text, so that no bundler has a second file to find. */
const SERVE = `(port) => {
  port.onmessage = ({ data: { module, memory, board, slots } }) => {
    const { workOnPiece } = new WebAssembly.Instance(module, { env: { memory } }).exports;
    for (let idle = 0; ; ) {
      const next = Atomics.load(board, ${NEXT});
      if (next === Atomics.load(board, ${END})) {
        if (++idle > ${SPINS}) Atomics.wait(board, ${END}, next);
      } else if (Atomics.compareExchange(board, ${NEXT}, next, next + 1) === next) {
        const piece = next - board[${FIRST}];
        workOnPiece(board[${PASS}], board[${PASS + 1}], board[${PASS + 2}], piece, piece % slots);
        Atomics.store(board, ${STAMPS} + (piece % slots), next + 1);
        Atomics.notify(board, ${STAMPS} + (piece % slots));
        idle = 0;
      }
    }
  };
}`;

const loadSharingModule = /* @__PURE__ */ moduleLoader(sharing);

/** This thread works on pieces too, and finishes them all. So it needs no other thread to have started. */
function lead(kernels: Kernels, board: Int32Array, slots: number, [model, tiles, steps, pieces]: Pass): void {
  const first = board[END];
  board.set([first, model, tiles, steps], FIRST);
  for (let done = 0; done < pieces; done++) {
    const end = first + Math.min(pieces, done + slots);
    const stamp = STAMPS + (done % slots);
    Atomics.store(board, END, end);
    Atomics.notify(board, END);
    for (let idle = 0, seen; (seen = Atomics.load(board, stamp)) !== first + done + 1;) {
      const next = Atomics.load(board, NEXT);
      if (next === end) {
        if (++idle > SPINS) wait(board, stamp, seen, idle - SPINS);
      } else if (Atomics.compareExchange(board, NEXT, next, next + 1) === next) {
        const piece = next - first;
        kernels.workOnPiece(model, tiles, steps, piece, piece % slots);
        Atomics.store(board, STAMPS + (piece % slots), next + 1);
      }
    }
    kernels.finishPiece(model, tiles, steps, done, done % slots);
  }
}

function wait(board: Int32Array, at: number, seen: number, times: number): void {
  // A page's own thread may not sleep.
  const maySleep = typeof document === "undefined";
  if (times > (maySleep ? PATIENCE.naps : PATIENCE.looks))
    throw new Error("a thread of the solver has stopped");
  if (maySleep) Atomics.wait(board, at, seen, 1);
}

/** A workspace that so many threads share, this one included; or nothing, if the host does not allow it. */
export async function sharedWorkspace(count: number): Promise<Workspace | undefined> {
  const threads: ReturnType<typeof startThread>[] = [];
  const stop = (): void => threads.forEach((thread) => void thread.terminate());
  try {
    const slots = SLOTS_PER_THREAD * count;
    const board = new Int32Array(new SharedArrayBuffer(4 * (STAMPS + slots)));
    const memory = new WebAssembly.Memory(PAGES);
    const module = await loadSharingModule();
    const { kernels } = instantiate<Kernels>(module, memory);
    while (threads.length < count - 1) {
      const thread = startThread(
        SERVE,
        () => {},
        () => {},
      );
      threads.push(thread);
      thread.postMessage({ module, memory, board, slots }, []);
    }
    return {
      ...freshWorkspace(kernels),
      team: { slots, run: (...pass) => lead(kernels, board, slots, pass), stop },
    };
  } catch {
    stop();
    return undefined;
  }
}
