import { at } from './lists';
import { seatsOf } from './rules';
import { handPips, topTile } from './tiles';
import { awardsOf } from './totals';
import type { Deal, Opening, Round, Rules, Seat } from './types';

/** Who starts a round, as far as that is settled before its deal. */
export type Lead = { readonly opening: 'any'; readonly starter: Seat } | { readonly opening: Exclude<Opening, 'any'> };

const byTopTile = ({ lead }: Rules): Lead => ({ opening: lead === 'free' ? 'top-holder' : 'top-tile' });

const bySeat = (starter: Seat): Lead => ({ opening: 'any', starter });

function firstLeadOf(rules: Rules): Lead {
  if (rules.firstLead > 0) return bySeat(rules.firstLead - 1);
  return rules.lead === 'rotate' ? bySeat(0) : byTopTile(rules);
}

/** Whoever went out, or the lighter of the side that alone won a block. Null after a tie, and after a wipe. */
function roundWinner(round: Round): Seat | null {
  const { rules, result, hands, turn } = round;
  if (result?.winners.length !== 1 || awardsOf(round).some(({ kind }) => kind === 'wipe')) return null;
  if (result.end === 'out') return turn;
  const pips = hands.map((hand) => handPips(rules, hand));
  return seatsOf(rules, at(result.winners, 0)).reduce((best, seat) => (at(pips, seat) < at(pips, best) ? seat : best));
}

export function leadAfter(rules: Rules, previous: Round | undefined): Lead {
  if (!previous) return firstLeadOf(rules);
  if (rules.lead === 'next' || rules.lead === 'rotate') return bySeat((previous.starter + 1) % rules.players);
  if (rules.lead === 'winner' && previous.result?.end === 'out') return bySeat(previous.turn);
  const winner = rules.lead === 'round-winner' ? roundWinner(previous) : null;
  return winner === null ? byTopTile(rules) : bySeat(winner);
}

export function whoStarts(
  rules: Rules,
  previous: Round | undefined,
  { hands }: Deal,
): Pick<Round, 'starter' | 'opening'> {
  const lead = leadAfter(rules, previous);
  if (lead.opening === 'any') return lead;
  const tops = hands.map((hand) => topTile(hand, rules));
  return { starter: tops.indexOf(topTile(tops, rules)), opening: lead.opening };
}

/** The top tile decides who starts in every round, whatever happened before. */
export const isLeadAlwaysDealt = ({ lead }: Rules): boolean => lead === 'highest-double' || lead === 'free';

/** For one who knows only a round's number: how it can open, likeliest first, and its starter if the rules fix one. */
export function possibleStarts(rules: Rules, index: number): { openings: Opening[]; starter: Seat | null } {
  const { opening } = byTopTile(rules);
  const first = firstLeadOf(rules);
  if (first.opening === 'any' && (index === 0 || rules.lead === 'rotate')) {
    return { openings: ['any'], starter: (first.starter + index) % rules.players };
  }
  if (index === 0 || isLeadAlwaysDealt(rules)) return { openings: [opening], starter: null };
  return { openings: rules.lead === 'next' ? ['any'] : ['any', opening], starter: null };
}
