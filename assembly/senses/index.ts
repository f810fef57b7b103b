export { blendAdd, blendProject, blendStore } from "./blend";
export { measureOverlap, storeContexts } from "./contexts";
export { gatherCues, matchCues, measureCues } from "./cues";
export { measureProducts } from "./passage";
export { gatherRows, spaceDot } from "./space";
