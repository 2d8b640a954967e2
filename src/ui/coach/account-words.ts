import type { Told } from '../../coach/account';
import { HUMAN, PARTNER } from '../../engine';
import { describeReason, nameMove, sentences, type Setting } from './words';

/** What the partner says of a move of its own. */
export function describeOwn(setting: Setting, { move, breach, why }: Told): string {
  const { t, players } = setting;
  const words = t.partner;
  const next = players.seat(PARTNER + 1).name;
  const admitted =
    breach &&
    (breach.instead
      ? words.could[breach.custom](nameMove(t, breach.instead), breach.pips, next)
      : words.forced[breach.custom === 'spare' ? 'shutOut' : 'covered'](breach.pips, next));
  const asked = breach && words.whyInstead(nameMove(t, move));
  if (why.code === 'forced' || why.code === 'slip') return sentences(admitted, why.code === 'slip' && words.slip);
  if (why.code === 'kept') return sentences(admitted, asked, words.kept[why.custom](why.pips, next));
  if (why.reason.code === 'search' && why.rival) return sentences(admitted, words.search(nameMove(t, why.rival)));
  return sentences(admitted, asked ?? words.why, describeReason(setting, why));
}

/** What the partner says of a good move of the player's. */
export function describePraise(setting: Setting, { why }: Told): string {
  const { t, players } = setting;
  if (why.code === 'kept') return t.partner.praised[why.custom](why.pips, players.seat(HUMAN + 1).name);
  return why.code === 'argued' ? describeReason(setting, why) : '';
}
