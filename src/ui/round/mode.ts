import { createContext, use, type Context, type FC } from 'react';
import { STORED_MATCH, type Conduct } from '../../state/session';
import type { PickingOptions } from '../board/usePicking';
import { USUAL_NOTATION, type Notation } from './notation';

/** All that one kind of play shows, allows, keeps and counts. Components read it, and never ask which kind it is. */
export interface Mode extends Conduct, Pick<PickingOptions, 'suggests' | 'offersAll'> {
  /** Its name for style sheets. */
  readonly look?: string;
  readonly notation: Notation;
  readonly hasHints: boolean;
  /** The menu, the score sheet and the coach. */
  readonly hasSheets: boolean;
  /** How much larger than usual the tiles on the table may be. */
  readonly tileScale?: number;
  /** The open ends show their numbers, large. */
  readonly showsEndFaces?: boolean;
  /** Where the house leads, if not Home. */
  readonly home?: string;
  /** Shows what to press next. It gets a new key whenever that changes. */
  readonly Pointer?: FC<{ isSoon: boolean }>;
}

export const PLAIN_MATCH: Mode = { ...STORED_MATCH, notation: USUAL_NOTATION, hasHints: true, hasSheets: true };

export const ModeContext: Context<Mode> = createContext(PLAIN_MATCH);

export const useMode = (): Mode => use(ModeContext);
