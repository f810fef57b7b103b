export { blendAdd, blendProject, blendStore } from "./blend";
export { closestGlossWord, glossOverlap } from "./glosses";
export { spaceDot } from "./space";
