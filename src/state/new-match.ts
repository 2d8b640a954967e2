import {
  at,
  fromOtherSeat,
  HUMAN,
  matchWinners,
  newMatch,
  optionsOf,
  presetOf,
  presetRules,
  PRESETS,
  rewind,
  rulesOf,
  scoresInStars,
  withRound,
  type Level,
  type Match,
  type MatchDetails,
  type Rules,
  type Seat,
} from '../engine';
import { opponentNameAt } from '../progress/families';
import { ladderOf, setupOfPlay } from '../progress/ladder';
import {
  findChallenge,
  findRecord,
  givenAwayBy,
  hasSeenDeals,
  indexedOf,
  storedInIndex,
  unfinishedInIndex,
  type IndexedMatch,
} from '../storage/deal-index';
import { asAssisted, completeDetails, DEFAULT_LEVEL, type Flags, type SavedMatch } from '../storage/entry';
import type { Setup } from '../storage/settings';
import { newId, randomHex, type MatchSaver } from './match-saver';
import type { Base } from './platform';
import type { Preferences } from './preferences';

export const FIRST_STEPS: Setup = { options: optionsOf(presetRules('first-steps')), levels: ['easy'] };

/** A beginner's game, often played on someone else's phone. It leaves what Play starts, and its level, as they are. */
const isBeginnersGame = (rules: Rules): boolean =>
  scoresInStars(rules) || (presetOf(rules) === 'first-steps' && rules.target === PRESETS['first-steps'].target);

/** Every way to begin a match. Each stores one more beside the others, and resolves to its id. */
export interface NewMatches {
  readonly lastSetup: () => Setup;
  readonly unstoredMatch: (match: Match, given: MatchDetails) => SavedMatch;
  readonly addMatch: (match: Match, given: MatchDetails, marks?: Flags) => Promise<string>;
  /** For a link or a file. If that very match is here already, nothing is stored. */
  readonly receiveMatch: (match: Match, given: MatchDetails) => Promise<string>;
  /** Resumes the challenge if it was opened before. */
  readonly takeChallenge: (match: Match, given: MatchDetails, challenge: string) => Promise<string>;
  /** The player has chosen this, so Play starts it from now on. */
  readonly startMatch: (setup: Setup) => Promise<string>;
  /** Leaves what Play starts as it is. */
  readonly startOnLadder: (setup: Setup) => Promise<string>;
  readonly startPlay: () => Promise<string>;
  readonly startStars: (animal: Level) => Promise<string>;
  readonly rematch: (saved: SavedMatch) => Promise<string>;
  /** A copy of the match as it stood after `moves` moves of a round. */
  readonly retryFrom: (saved: SavedMatch, round: number, moves: number) => Promise<string>;
  /** A new match that opens with a round's deal, the player holding what `seat` held. */
  readonly swapSeats: (saved: SavedMatch, round: number, seat: Seat) => Promise<string>;
}

const SEED_BYTES = 16;

export function createNewMatches(base: Base, saver: MatchSaver, preferences: Preferences): NewMatches {
  const { database, notices, retries } = base;
  const { settingsStore, progressStore, changeSettings } = preferences;

  const heldMatches = (): IndexedMatch[] => [...saver.pending().values()].map(indexedOf);

  /** Null when storage gives no answer. */
  async function allMatches(): Promise<IndexedMatch[] | null> {
    const held = heldMatches();
    const stored = await storedInIndex(database).catch(() => null);
    return stored && [...held, ...stored.filter(({ id }) => !held.some((own) => own.id === id))];
  }

  /** Flags the matches that `find` names as assisted. It is asked again until storage can say. */
  async function markSeen(key: string, find: () => Promise<readonly string[]>): Promise<void> {
    try {
      for (const id of await find()) await saver.amend(id, asAssisted);
      retries.succeeded(key);
    } catch {
      retries.failed(key, () => markSeen(key, find), false);
    }
  }

  saver.onSave((saved) => {
    const round = saved.match.rounds.at(-1);
    if (round && (round.result || round.history.length === 0))
      void markSeen(`deals shown by ${saved.id}`, async () => givenAwayBy(await unfinishedInIndex(database), saved));
  });

  function unstoredMatch(match: Match, given: MatchDetails): SavedMatch {
    const now = Date.now();
    const { names = [settingsStore.getState().name] } = given;
    const full = completeDetails(match.rules, given, randomHex(SEED_BYTES));
    // A name that a record gives stands, even an empty one. A match under way that tells nothing of a seat has none.
    const isCast = (seat: Seat): boolean => match.rounds.length === 0 || Boolean(given.levels?.[seat]);
    const nameOf = (seat: Seat): string => names[seat] ?? (isCast(seat) ? opponentNameAt(full.levels, seat) : '');
    const details = { ...full, names: full.levels.map((_, seat) => nameOf(seat)) };
    return { id: newId(), revision: 0, createdAt: now, updatedAt: now, match, details };
  }

  async function store(fresh: SavedMatch, indexed: readonly IndexedMatch[] | null): Promise<string> {
    const isSeen = hasSeenDeals(indexed ?? heldMatches(), fresh);
    saver.save(isSeen ? asAssisted(fresh) : fresh);
    if (!indexed && !isSeen)
      void markSeen(`deals of ${fresh.id}`, async () =>
        hasSeenDeals(await storedInIndex(database), fresh) ? [fresh.id] : [],
      );
    return fresh.id;
  }

  async function addMatch(match: Match, given: MatchDetails, marks?: Flags): Promise<string> {
    const mayBeSeen = given.seed !== undefined && !given.assisted;
    return store({ ...unstoredMatch(match, given), ...(marks && { marks }) }, mayBeSeen ? await allMatches() : []);
  }

  const begin = ({ options, levels }: Setup): Promise<string> =>
    addMatch(newMatch(rulesOf(options)), { levels: [null, ...levels] });

  async function receiveMatch(match: Match, given: MatchDetails): Promise<string> {
    const indexed = await allMatches();
    // If storage cannot say whether it is here, it opens as one more match, which loses nothing.
    const known = await findRecord(indexed ?? heldMatches(), match, given).catch(() => null);
    if (known) return known;
    const fresh = unstoredMatch(match, given);
    const isBegun = match.rounds.some(({ history }) => history.some(({ seat }) => seat === HUMAN));
    if (!matchWinners(match))
      return store(isBegun ? { ...fresh, marks: { shared: true, takenOver: true } } : fresh, indexed);
    const id = await store({ ...fresh, marks: { shared: true } }, indexed);
    notices.notify({ kind: 'shared', id });
    return id;
  }

  /** A friend's match carries the friend's name in the player's seat. */
  const namesFor = ({ marks, details: { names } }: SavedMatch): readonly string[] =>
    marks?.shared ? names.with(0, settingsStore.getState().name) : names;

  return {
    lastSetup: () => settingsStore.getState().setup ?? { options: { players: 2 }, levels: [DEFAULT_LEVEL] },
    unstoredMatch,
    addMatch,
    receiveMatch,
    async takeChallenge(match, given, challenge) {
      const indexed = await allMatches();
      const fresh = { ...unstoredMatch(match, given), marks: { challenge } };
      return findChallenge(indexed ?? heldMatches(), challenge) ?? store(fresh, indexed);
    },
    startMatch(setup) {
      if (!isBeginnersGame(rulesOf(setup.options))) changeSettings({ setup });
      return begin(setup);
    },
    startOnLadder(setup) {
      changeSettings({ ladder: ladderOf(rulesOf(setup.options)) });
      return begin(setup);
    },
    startPlay: () => begin(setupOfPlay(settingsStore.getState(), progressStore.getState().beaten)),
    startStars: (animal) => begin({ options: optionsOf(presetRules('stars')), levels: [animal] }),
    rematch: (saved) =>
      addMatch(newMatch({ ...saved.match.rules, firstLead: 0 }), {
        names: namesFor(saved),
        levels: saved.details.levels,
      }),
    retryFrom(saved, round, moves) {
      // The copy must not show the deals that the match itself still has to come.
      const seed = matchWinners(saved.match) ? saved.details.seed : randomHex(SEED_BYTES);
      const details = { ...saved.details, seed, names: namesFor(saved), assisted: true };
      return addMatch(withRound(saved.match, rewind(at(saved.match.rounds, round), moves)), details, { retry: true });
    },
    swapSeats(saved, round, seat) {
      const details = { names: namesFor(saved), levels: saved.details.levels, assisted: true };
      return addMatch(fromOtherSeat(at(saved.match.rounds, round), seat), details);
    },
  };
}
