import { KernelFactor } from "./kernel-factor.js";
import { type Model, SCALAR } from "./model.js";
import { cutIntoPieces, layOutStrips } from "./strips.js";
import type { Workspace } from "./workspace.js";

/** One number for each factor of the kernel. */
export interface ByFactor {
  context: number;
  sense: number;
}

/** The steps of a pass, as in assembly/solver/pieces.ts. */
const Step = { pack: 1, evaluateContext: 2, evaluateSense: 4, densities: 8, responsibilities: 16 };
/** In cells. One thread keeps a piece in its nearest cache, and a team must seldom agree on who takes which. */
const PIECE_SIZE = { alone: 2048, shared: 32_768 };
/** What a slot has for each row and column, as in assembly/solver/model.ts. */
const ROW_BYTES = 32;
const COLUMN_BYTES = 12;

/** The kernel among chosen hypotheses, and the steps of EM over it. Mirrors `Tiles` in assembly/solver/model.ts. */
export class Tiles {
  readonly #pointer: number;
  readonly #model: Model;
  readonly #pieceCount: number;
  readonly #context: KernelFactor;
  readonly #sense: KernelFactor;

  /** `chosen` is by hypothesis, and `greatest` has the largest finite distances. */
  constructor(workspace: Workspace, model: Model, chosen: Uint8Array, greatest: ByFactor) {
    const { arena, team } = workspace;
    const strips = layOutStrips(model.items.firstHypothesis, model.links, chosen);
    const stripCount = strips.stripItem.length;
    const { firstStrip, mostRows, mostColumns } = cutIntoPieces(
      strips,
      team ? PIECE_SIZE.shared : PIECE_SIZE.alone,
    );
    const slotBytes = ROW_BYTES * mostRows + COLUMN_BYTES * mostColumns;
    this.#model = model;
    this.#pieceCount = firstStrip.length - 1;
    this.#context = new KernelFactor(workspace, strips.firstColumn[stripCount], greatest.context);
    this.#sense = new KernelFactor(workspace, strips.firstCell[stripCount], greatest.sense);
    this.#pointer = arena.record({
      stripCount,
      stripItem: arena.copy(Int32Array, strips.stripItem),
      firstRow: arena.copy(Int32Array, strips.firstRow),
      firstColumn: arena.copy(Int32Array, strips.firstColumn),
      firstCell: arena.copy(Int32Array, strips.firstCell),
      itemStrip: arena.copy(Int32Array, strips.itemStrip),
      rowHypothesis: arena.copy(Int32Array, strips.rowHypothesis),
      columnHypothesis: arena.allocate(Int32Array, strips.firstColumn[stripCount]),
      contextSquare: this.#context.squares,
      contextKernel: this.#context.values,
      senseSquare: this.#sense.squares,
      senseKernel: this.#sense.values,
      firstStrip: arena.copy(Int32Array, firstStrip),
      slots: arena.reserve(Uint8Array, (team?.slots ?? 1) * slotBytes),
      slotBytes,
      slotRowBytes: ROW_BYTES * mostRows,
    });
  }

  /** Equations (5) and (4) at the given bandwidths. Returns the sums of r d^2 in equations (9) and (10). */
  sumDensities(bandwidth: ByFactor): ByFactor {
    const contextRate = 0.5 / (bandwidth.context * bandwidth.context);
    const senseRate = 0.5 / (bandwidth.sense * bandwidth.sense);
    const stale = !this.#context.suits(contextRate) || !this.#sense.suits(senseRate);
    if (stale) {
      this.#context.rescale(contextRate);
      this.#sense.rescale(senseRate);
    }
    const scalars = this.#model.scalars.view();
    scalars[SCALAR.contextRate] = contextRate;
    scalars[SCALAR.senseRate] = senseRate;
    scalars[SCALAR.contextUnit] = this.#context.unit;
    scalars[SCALAR.senseUnit] = this.#sense.unit;
    const [contextChange, senseChange] = [this.#context.setRate(contextRate), this.#sense.setRate(senseRate)];
    scalars[SCALAR.contextRateChange] = contextChange ?? 0;
    scalars[SCALAR.senseRateChange] = senseChange ?? 0;
    this.#model.workspace.kernels.clearSums(this.#model.pointer);
    this.#pass(
      Step.densities +
        (stale ? Step.pack : 0) +
        (contextChange === undefined ? Step.evaluateContext : 0) +
        (senseChange === undefined ? Step.evaluateSense : 0),
    );
    return { context: scalars[SCALAR.contextMoment], sense: scalars[SCALAR.senseMoment] };
  }

  /** Equation (11), after `sumDensities`. */
  sumResponsibilities(): void {
    this.#pass(Step.responsibilities);
  }

  #pass(steps: number): void {
    const { pointer: model, workspace } = this.#model;
    if (workspace.team) return workspace.team.run(model, this.#pointer, steps, this.#pieceCount);
    for (let piece = 0; piece < this.#pieceCount; piece++) {
      workspace.kernels.workOnPiece(model, this.#pointer, steps, piece, 0);
      workspace.kernels.finishPiece(model, this.#pointer, steps, piece, 0);
    }
  }

  /** Equation (8) for the chosen hypotheses, after `sumResponsibilities`. Returns the largest change. */
  updateProbabilities(): number {
    return this.#model.workspace.kernels.updateProbabilities(this.#model.pointer, this.#pointer);
  }

  /** Equation (8) for the hypotheses without support, after `updateProbabilities`. */
  updateUnsupported(): void {
    const { pointer, supported, workspace } = this.#model;
    workspace.kernels.updateUnsupported(pointer, this.#pointer, supported.pointer);
  }
}
