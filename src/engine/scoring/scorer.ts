import type { Award, Hands, Placement, PublicRound, RoundResult, Rules, Side } from '../types';

/** A tile that has just been placed. In `round` it lies on the table, and its seat is still on turn. */
export interface Placed {
  readonly before: Pick<PublicRound, 'rules' | 'turn' | 'ends'>;
  readonly round: PublicRound;
  readonly move: Placement;
  readonly side: Side;
  readonly isLastTile: boolean;
}

/** A round whose hands are turned up. */
export interface Ended {
  readonly round: PublicRound;
  readonly hands: Hands;
  readonly result: RoundResult;
  /** Null after a tied block. */
  readonly winner: Side | null;
}

/** One way to score. Each hook gives the awards that are due at its moment. */
export interface Scorer {
  readonly applies: (rules: Rules) => boolean;
  /** An award for a tile that reaches the target ends the round there, and no hand is counted. */
  readonly endsRoundAtTarget?: true;
  readonly afterTile?: (placed: Placed) => Award[];
  /** The pass is the last move of the round's history. */
  readonly afterPass?: (round: PublicRound) => Award[];
  readonly atEnd?: (ended: Ended) => Award[];
}
