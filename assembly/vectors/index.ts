export { rowProducts } from "./nearest";
