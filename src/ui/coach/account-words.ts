import type { Told } from '../../coach/account';
import { HUMAN, PARTNER } from '../../engine';
import { describeReason, nameMove, sentences, type Setting } from './words';

/** What the partner says of a move of its own. */
export function describeOwn(setting: Setting, { breach, why }: Told): string {
  const { t, players } = setting;
  const words = t.partner;
  const next = players.seat(PARTNER + 1).name;
  const admitted = breach && words.broke[breach.custom](breach.pips, next);
  const because = breach?.instead && sentences(words.instead(nameMove(t, breach.instead)), words.because);
  if (why.code === 'forced' || why.code === 'slip') return sentences(admitted, words[why.code]);
  if (why.code === 'kept') return sentences(admitted, because, words.kept[why.custom](why.pips, next));
  if (why.reason.code === 'search' && why.rival) return sentences(admitted, words.search(nameMove(t, why.rival)));
  return sentences(admitted, because, describeReason(setting, why));
}

/** What the partner says of a good move of the player's. */
export function describePraise(setting: Setting, { why }: Told): string {
  const { t, players } = setting;
  if (why.code === 'kept') return t.partner.praised[why.custom](why.pips, players.seat(HUMAN + 1).name);
  return why.code === 'argued' ? describeReason(setting, why) : '';
}
