import {
  at,
  dealRound,
  newMatch,
  optionsOf,
  presetRules,
  rewind,
  rotateDeal,
  rulesOf,
  withRound,
  type Match,
  type MatchDetails,
  type Options,
  type Seat,
} from '../engine';
import { completeDetails, DEFAULT_LEVEL, type SavedMatch } from '../storage/entry';
import { askToPersist, keep, newId, randomHex } from './keeper';
import { finishedMatches, unfinishedMatches } from './library';
import { changeSettings, useSettings, type Setup } from './preferences';

/** Every way to begin a match. Each stores one more beside the others, and resolves to its id. */

export { DEFAULT_LEVEL } from '../storage/entry';

const SEED_BYTES = 16;

export const FIRST_STEPS: Setup = { options: optionsOf(presetRules('first-steps')), levels: ['easy'] };

export const lastSetup = (): Setup =>
  useSettings.getState().setup ?? { options: { players: 2 }, levels: [DEFAULT_LEVEL] };

export function unstoredMatch(match: Match, given: MatchDetails): SavedMatch {
  const now = Date.now();
  const details = completeDetails(
    match.rules,
    { names: [useSettings.getState().name], ...given },
    randomHex(SEED_BYTES),
  );
  return { id: newId(), revision: 0, createdAt: now, updatedAt: now, match, details };
}

async function hasSeenDeals({ rules }: Match, seed: string): Promise<boolean> {
  const [unfinished, finished] = await Promise.all([unfinishedMatches(), finishedMatches()]);
  const sameTable = (options: Options): boolean =>
    options.players === rules.players && rulesOf(options).handSize === rules.handSize;
  return (
    unfinished.some(
      ({ match, details }) => details.seed === seed && match.rounds.length > 0 && sameTable(match.rules),
    ) || finished.some((summary) => summary.seed === seed && sameTable(summary.options))
  );
}

export async function addMatch(match: Match, given: MatchDetails): Promise<string> {
  const assisted = given.assisted || (given.seed !== undefined && (await hasSeenDeals(match, given.seed)));
  const { saved } = await keep(unstoredMatch(match, { ...given, assisted }));
  askToPersist();
  return saved.id;
}

export function startMatch(setup: Setup): Promise<string> {
  changeSettings({ setup });
  return addMatch(newMatch(rulesOf(setup.options)), { levels: [null, ...setup.levels] });
}

export const rematch = ({ match, details: { names, levels } }: SavedMatch): Promise<string> =>
  addMatch(newMatch(match.rules), { names, levels });

/** A copy of the match as it stood after `moves` moves of a round. */
export const retryFrom = ({ match, details }: SavedMatch, round: number, moves: number): Promise<string> =>
  addMatch(withRound(match, rewind(at(match.rounds, round), moves)), { ...details, assisted: true });

/** A new match that opens with a round's deal, the player holding what `seat` held. */
export function swapSeats(
  { match, details: { names, levels } }: SavedMatch,
  round: number,
  seat: Seat,
): Promise<string> {
  const deal = rotateDeal(at(match.rounds, round).deal, seat);
  return addMatch(dealRound(newMatch(match.rules), deal), { names, levels, assisted: true });
}
