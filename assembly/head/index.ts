export * from "../matrix";
export { scoreLabels } from "./labels";
export { rectify, widenBytes } from "./values";
