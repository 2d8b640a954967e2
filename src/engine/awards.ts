import type { Rules } from './types';

interface Described {
  /** What earns it: the round's first tile, any play, or the round's end. `never` is a line that says why there is nothing. */
  readonly by: 'lead' | 'play' | 'end' | 'never';
  /** For a bonus, the option that offers it. */
  readonly option?: keyof Rules;
}

/** Every kind of line that a score can have. Whatever lists awards or bonuses runs over this table. */
const AWARDS = {
  ownPips: { by: 'end' },
  pipsTaken: { by: 'end' },
  count: { by: 'play' },
  belowEntry: { by: 'never' },
  round: { by: 'end' },
  sixLove: { by: 'end' },
  wipe: { by: 'end' },
  plainOut: { by: 'end' },
  outOnDouble: { by: 'play', option: 'finishes' },
  outOnBothEnds: { by: 'play', option: 'finishes' },
  outCrosswise: { by: 'play', option: 'finishes' },
  carried: { by: 'end' },
  fivesAndThrees: { by: 'play' },
  chip: { by: 'play' },
  pastTarget: { by: 'never' },
  capicua: { by: 'play', option: 'capicua' },
  chuchazo: { by: 'play', option: 'chuchazo' },
  openingPass: { by: 'lead', option: 'openingPass' },
  passAround: { by: 'play', option: 'passAround' },
  roundPrize: { by: 'end', option: 'roundPrizes' },
} as const satisfies Record<string, Described>;

export type AwardKind = keyof typeof AWARDS;

type KindsWith<Trait> = { [Kind in AwardKind]: (typeof AWARDS)[Kind] extends Trait ? Kind : never }[AwardKind];

/** Earned by a move, and not by winning the round. */
export type EarnedKind = KindsWith<{ by: 'lead' | 'play' }>;

export type BonusKind = KindsWith<{ option: string }>;

export const AWARD_KINDS: readonly AwardKind[] = Object.keys(AWARDS) as AwardKind[];

export const isEarned = (kind: AwardKind): kind is EarnedKind =>
  AWARDS[kind].by === 'lead' || AWARDS[kind].by === 'play';

export interface Bonus extends Described {
  readonly kind: BonusKind;
  /** The option's value, and 1 for one that is only on or off. */
  readonly amount: number;
}

const isBonus = (kind: AwardKind): kind is BonusKind => 'option' in AWARDS[kind];

const BONUS_KINDS = AWARD_KINDS.filter(isBonus);

/** The bonuses that these rules offer. */
export const bonusesOf = (rules: Rules): Bonus[] =>
  BONUS_KINDS.map((kind) => ({ kind, ...AWARDS[kind], amount: Number(rules[AWARDS[kind].option]) })).filter(
    ({ amount }) => amount > 0,
  );
