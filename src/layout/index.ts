export { boundsOf, frame } from './camera';
export { emptyLayout, extend, layOut } from './extend';
export { endMarks } from './marks';
export { placesFor } from './places';
export type * from './types';
