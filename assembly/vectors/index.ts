export { rowProducts } from "./nearest";
export { skipGramSentence } from "./skip-gram";
