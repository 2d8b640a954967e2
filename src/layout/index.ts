export { frame } from './camera';
export { emptyLayout, extend, layOut } from './extend';
export { boundsOf, centreOf, isUpright, keptInside, type Point, type Rect, type Size } from './geometry';
export { endSpots } from './end-spots';
export { placesFor } from './places';
export type { ChainRules } from './tree';
export type * from './types';
