import type { Reason } from './reasons';

/** The ideas of play that the coach teaches, from the plainest. Reviews store these names, so none may change. */
export const IDEAS = [
  /** Shed heavy tiles. */
  'heavy',
  /** Do not be left with a double. */
  'doubles',
  /** Keep an answer to many numbers. */
  'variety',
  /** Play to the number of which you hold most. */
  'suit',
  /** Leave what an opponent lacks. */
  'starve',
  /** Make both ends show one number. */
  'square',
  /** Keep the last tile of a number. */
  'control',
  /** Count the pips, and block when you are light. */
  'block',
  /** Open no number that neither you nor your partner can follow. */
  'partner',
  /** Open your partner's number, if you hold it too. */
  'feed',
  /** Open your own number again. */
  'repeat',
  /** Leave what the seat after your partner lacks. */
  'pinch',
  /** Score from the ends, and leave no score. */
  'count',
  /** Plan the last tiles: go out first, and with a bonus. */
  'finish',
] as const;

export type Idea = (typeof IDEAS)[number];

const IDEA_OF: Readonly<Record<Reason['code'], Idea | null>> = {
  only: null,
  search: null,
  heavy: 'heavy',
  double: 'doubles',
  lateDouble: 'doubles',
  freesDouble: 'doubles',
  wouldStrand: 'doubles',
  again: 'doubles',
  variety: 'variety',
  follows: 'variety',
  suit: 'suit',
  shutsOut: 'starve',
  starves: 'starve',
  narrows: null,
  paidPass: 'starve',
  wouldFeed: null,
  squares: 'square',
  keepsLast: 'control',
  block: 'block',
  wouldBlock: 'block',
  protects: 'feed',
  feeds: 'feed',
  repeats: 'repeat',
  pinches: 'pinch',
  covers: null,
  wouldStarve: 'partner',
  scores: 'count',
  guards: 'count',
  caps: 'count',
  target: 'count',
  out: 'finish',
  certain: 'finish',
  readies: 'finish',
  setsUp: 'finish',
};

/** Null for a reason that teaches nothing. */
export const ideaOf = ({ code }: Pick<Reason, 'code'>): Idea | null => IDEA_OF[code];
