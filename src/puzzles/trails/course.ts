import trails from './course.json' with { type: 'json' };
import type { Trail } from './types';

/** Written by scripts/make-trail-course.ts. Links and progress go by place in this list, so it never changes. */
export const COURSE = trails as unknown as readonly Trail[];
