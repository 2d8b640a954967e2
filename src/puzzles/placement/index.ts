export * from './course';
export * from './describe';
export { againstNextEnd, openEndsOf, type End } from './ends';
export { generate, levelOf } from './generator';
export * from './geometry';
export * from './judge';
export * from './length';
export * from './notation';
export * from './puzzle';
