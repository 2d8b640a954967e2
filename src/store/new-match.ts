import { app } from './app';
import type { NewMatches } from './create/new-match';

export { DEFAULT_LEVEL } from '../storage/entry';
export { FIRST_STEPS } from './create/new-match';

export const {
  lastSetup,
  unstoredMatch,
  addMatch,
  startMatch,
  openStars,
  takeChallenge,
  rematch,
  retryFrom,
  swapSeats,
}: NewMatches = app.newMatches;
