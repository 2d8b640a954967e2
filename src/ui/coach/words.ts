import type { Argument, Hint, Verdict, Why } from '../../coach/advice';
import type { Reason } from '../../coach/reasons';
import { unitOf } from '../../coach/unit';
import type { Placement, Rules } from '../../engine';
import type { Messages } from '../../i18n';
import type { Players } from '../players/players';

/** The coach's findings in sentences. */

/** The language, and the table that is spoken of. */
export interface Setting {
  readonly t: Messages;
  readonly players: Players;
  readonly rules: Rules;
}

export type UnitWords = Messages['coach']['units']['points'];

export const unitWords = (t: Messages, rules: Rules): UnitWords => t.coach.units[unitOf(rules)];

export const nameMove = ({ coach }: Messages, move: Placement): string =>
  move.kind === 'lead' ? coach.move.lead(move.tile) : coach.move.join(move.tile, move.target);

export const sentences = (...all: (string | false | null | undefined)[]): string => all.filter(Boolean).join(' ');

function describeBlock({ t, players, rules }: Setting, block: Extract<Reason, { code: 'block' }>): string {
  const { reasons } = t.coach;
  const times = Math.min(9, Math.round(10 * block.chance));
  // With open hands a chance between the two is a tie, or rests on the pile.
  const odds = times === 0 ? reasons.blockLost : !rules.openHands && reasons.blockChance(times);
  return sentences(
    reasons.block(block.pips),
    block.drawer !== undefined && reasons.blockDraws(players.seat(block.drawer)),
    // Pips left score nothing in Fives and Threes, so there is no count to win.
    rules.scoring !== 'fives-and-threes' && (block.chance === 1 ? reasons.blockWon : odds),
  );
}

const COUNTED = ['scores', 'heavy', 'follows', 'variety', 'guards', 'caps'] as const;

/** The idea, as a player would put it. */
export function describeReason(setting: Setting, { move, reason, rival }: Argument): string {
  const { t, players } = setting;
  const { reasons } = t.coach;
  // Only a reason that compares names the rival, and such a reason always has one.
  const compared = rival ?? move;
  const than = nameMove(t, compared);
  const other = t.coach.move.other(than);
  switch (reason.code) {
    case 'block':
      return describeBlock(setting, reason);
    case 'out':
      return sentences(reasons.out, reason.bonus && t.game.awards[reason.bonus].call);
    case 'paidPass':
      return reasons.paidPass(t.game.awards[reason.bonus].name, reason.count);
    case 'setsUp':
      return reasons.setsUp(t.game.awards[reason.bonus].name, reason.tile);
    case 'target':
      return reasons.target(reason.count);
    case 'squares':
      return reasons.squares(reason.pip);
    case 'shutsOut':
      return reasons.shutsOut(players.seat(reason.seat), reason.open);
    case 'repeats':
    case 'covers':
      return t.partner.reasons[reason.code](reason.pip);
    case 'pinches':
      return reasons.starves(players.seat(reason.seat), reason.pip);
    case 'starves':
    case 'protects':
    case 'feeds':
      return reasons[reason.code](players.seat(reason.seat), reason.pip);
    case 'suit':
    case 'keepsLast':
    case 'lateDouble':
      return reasons[reason.code](reason.pip, reason.count);
    case 'readies':
    case 'freesDouble':
      return reasons[reason.code](reason.tile);
    case 'wouldBlock':
      return reasons.wouldBlock(other, reason.pips);
    case 'wouldStrand':
      return reasons.wouldStrand(other, reason.tile);
    case 'wouldStarve':
    case 'wouldFeed':
      return reasons[reason.code](other, players.seat(reason.seat), reason.pip);
    case 'narrows':
      return reasons.ideas.narrows(players.seat(reason.seat), than);
    case 'scores':
      return `${reasons.measures.scores(reason.count)}.`;
    case 'follows':
      return reason.count === 1 ? reasons.ideas.followsOnce : reasons.ideas.follows(than);
    case 'guards':
    case 'caps':
      return reason.count === 0 ? `${reasons.measures.caps(0)}.` : reasons.ideas[reason.code](than);
    case 'heavy':
    case 'variety':
      return reasons.ideas[reason.code](compared.tile);
    default:
      return reasons[reason.code];
  }
}

/** The two counts behind a reason that compares moves. Null for any other. */
export function describeFigures({ t, players, rules }: Setting, { reason, rival }: Argument): string | null {
  if (!rival) return null;
  const other = t.coach.move.other(nameMove(t, rival));
  const { measures, against } = t.coach.reasons;
  if (reason.code === 'narrows' && reason.than !== undefined) {
    const measure = measures[rules.openHands ? 'narrowsOpenly' : 'narrows'];
    return against(measure(players.seat(reason.seat), reason.count), reason.than, other);
  }
  const code = COUNTED.find((each) => each === reason.code);
  if (!code || !('count' in reason) || !('than' in reason) || reason.than === undefined) return null;
  return against(measures[code](reason.count), reason.than, other);
}

/** "It does best" is left unsaid when another move does as well. */
const argued = (setting: Setting, hint: Hint): string | null =>
  hint.reason.code === 'search' && hint.close ? null : describeReason(setting, hint);

/** The table lights the place, so the tile alone is named. */
export function describeHint(setting: Setting, hint: Hint): string {
  const { move, close } = hint;
  const words = setting.t.coach.hint;
  const caveat = close && (close.tile === move.tile ? words.closeEnd : words.close(close.tile));
  return sentences(words.play(move.tile), argued(setting, hint), caveat);
}

/** A mistake has one figure: its cost, or the chance in the match where that is what makes it one. */
export function describeVerdict(setting: Setting, verdict: Verdict): string {
  const { t, rules } = setting;
  const { cost, chance, better, close } = verdict;
  const words = t.coach.verdict;
  return sentences(
    chance > 0 ? words.chance(chance) : cost > 0 && unitWords(t, rules).cost(cost),
    better && words.better(nameMove(t, better)),
    argued(setting, verdict),
    close && words.close(nameMove(t, close)),
  );
}

export function describeWhy(setting: Setting, why: Why): string {
  const { t } = setting;
  const { reason, better, close } = why;
  return sentences(
    reason.code === 'search' && (better ?? close) ? t.coach.why.nothing : describeReason(setting, why),
    better && t.coach.why.better(nameMove(t, better)),
    close && t.coach.verdict.close(nameMove(t, close)),
  );
}
