export { svmPass } from "./dual-descent";
