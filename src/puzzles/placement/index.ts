export * from './course';
export * from './describe';
export { againstNextEnd, openEndsOf, type End } from './ends';
export { generate, levelOf } from './generator';
export * from './judge';
export * from './length';
export * from './notation';
export * from './puzzle';
export * from './tile-rect';
export type { TileRect, TileRect as Position } from '../../layout/attachments';
export {
  boundsOf as boundsAround,
  centreOf,
  gapBetween,
  isSameRect as coincide,
  intersection as sharedBy,
  isUpright,
  overlaps as overlap,
  touches as meet,
  type Point,
  type Rect,
} from '../../layout/geometry';
export { readTileRect as readPosition, readTileRects as readPositions } from './notation';
export { rotated as turned, tileRectAt as positionAt } from './tile-rect';
