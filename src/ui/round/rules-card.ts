import { hasPile, OPTION_KEYS, type Rules } from '../../engine';
import type { CardKey, Messages } from '../../i18n';

/** Where an option has a line, if not simply wherever it is on. */
const HAS_LINE: Partial<Record<CardKey, (rules: Rules) => boolean>> = {
  // Elsewhere the line on scoring says whose pips are taken.
  collect: ({ scoring }) => scoring === 'fives',
  set: ({ set }) => set === 9,
  reserve: (rules) => rules.reserve > 0 && hasPile(rules),
  top: ({ top, lead }) => top === 'lowest' && lead !== 'rotate',
};

/** The rules in force, a line each, in the order of the options. */
export function rulesCard({ options: { recall } }: Messages, rules: Rules, partner: string): Map<CardKey, string> {
  const asPlayed: Rules = hasPile(rules) ? rules : { ...rules, draw: 'none' };
  const keys = OPTION_KEYS.filter((key): key is CardKey => key in recall);
  const inForce = keys.filter((key) => HAS_LINE[key]?.(rules) ?? rules[key]);
  return new Map(inForce.map((key) => [key, recall[key](asPlayed, partner)]));
}
