import { HANDS } from '../storage/hands';
import { app } from './app';

/** More matches than anyone has under way at once. */
const HANDS_KEPT = 20;

const { use, change } = app.preferences.stateOf(HANDS);

const UNARRANGED: readonly string[] = [];

/** The order that the player last gave to the hand that was dealt as `dealt`. */
export const useArrangement = (dealt: string): readonly string[] =>
  use(({ arranged }) => arranged.find((hand) => hand.dealt === dealt)?.order ?? UNARRANGED);

export function keepArrangement(dealt: string, order: readonly string[]): void {
  const others = use.getState().arranged.filter((hand) => hand.dealt !== dealt);
  change({ arranged: [{ dealt, order }, ...others].slice(0, HANDS_KEPT) });
}
