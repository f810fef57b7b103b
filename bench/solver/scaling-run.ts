// One large solve in a process of its own, so that its peak memory is its own: `scaling-run.ts FORM ITEMS`.
// Prints the solve's milliseconds.

import { solve } from "sensefield/solver";
import { type Form, largeProblem, SCALING_OPTIONS } from "./large-problems.js";

const problem = largeProblem(process.argv[2] as Form, Number(process.argv[3]));
const started = performance.now();
await solve(problem, SCALING_OPTIONS);
console.log(performance.now() - started);
