import {
  dealFor,
  liveRound,
  matchWinners,
  MAX_ROUNDS,
  newMatch,
  nextRound,
  rewind,
  rulesOf,
  withRound,
  type Match,
} from '../../src/engine';
import { createDatabase, type Database } from '../../src/storage/database';
import { completeDetails, type SavedMatch } from '../../src/storage/entry';
import { REGISTRY } from '../../src/storage/registry';
import { randomMatch, randomPositions } from './games';

export const savedOf = (id: string, match: Match): SavedMatch => ({
  id,
  revision: 0,
  createdAt: 1000,
  updatedAt: 2000,
  match,
  details: completeDetails(match.rules, {}, `seed of ${id}`),
});

/** A connection of the tests' own to the app's database. */
export const appDatabase = createDatabase('dominoes', REGISTRY);

export const emptyDatabase = () =>
  appDatabase.write((writing) =>
    Promise.all([REGISTRY.matches, ...REGISTRY.collections].map((kind) => writing.store(kind).clear!())),
  );

export const putRaw = (db: Database, content: object) =>
  db.write(async (writing) => writing.put(db.registry.matches, content));

const RULES = rulesOf({ players: 3, target: 40 });

/** A finished match of several rounds. */
export const FINISHED = randomMatch(RULES, 1);

/** The same deals, played in another way from the first choice on. */
export const FINISHED_OTHERWISE = playOut(rewindTo(FINISHED, 1), 'otherwise');

/** The match as it stood after this many moves of a round. */
export function rewindTo(match: Match, moves: number, round = 0): Match {
  return withRound(match, rewind(match.rounds[round]!, moves));
}

/** Plays on at random to the end, with the deals of seed 1. */
export function playOut(start: Match, seed: string): Match {
  let match = start;
  while (!matchWinners(match)) {
    const round = liveRound(match) ?? nextRound(match, dealFor('1', match.rounds.length, match.rules));
    match = withRound(match, randomPositions(round, seed).at(-1)!);
  }
  return match;
}

export const begun = (moves: number) => rewindTo(FINISHED, moves);

export function matchAtRoundLimit(): Match {
  // The sides win in turn, so each win wipes the other's mark and nobody gets to the target.
  const rules = rulesOf({ players: 2, handSize: 3, draw: 'none', scoring: 'rounds', love: true, target: 6 });
  let match = newMatch(rules);
  for (let seed = 0; match.rounds.length < MAX_ROUNDS; seed++) {
    const round = randomPositions(nextRound(match, dealFor(String(seed), 0, rules)), seed).at(-1)!;
    if (round.result!.winners.join() === String(round.index % 2)) match = withRound(match, round);
  }
  return match;
}
