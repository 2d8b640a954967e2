import { isObject } from '../engine';

/** Of match entries, summaries, settings and progress alike. */
export const STORAGE_VERSION = 1;

/** Something stored that this release cannot read. It is never changed, and can be downloaded. */
export interface SetAside {
  readonly key: string;
  readonly why: 'damaged' | 'newer';
  readonly content: unknown;
}

export const whyUnreadable = (content: unknown): SetAside['why'] =>
  isObject(content) && typeof content.version === 'number' && content.version > STORAGE_VERSION ? 'newer' : 'damaged';
