import { COACH_VERSION } from '../coach/findings';
import { choicesOf, estimateLevel, gaugedGame, RUNG_SHARES, type Estimate } from '../coach/level';
import {
  at,
  HUMAN,
  LEVELS,
  PARTNER,
  PRESET_NAMES,
  presetOf,
  range,
  rulesOf,
  scoresInMarks,
  sideOf,
  sum,
  type Level,
  type Options,
  type PresetName,
} from '../engine';
import { addFeats, type Feats } from '../storage/feats';
import type { MatchReviews } from '../storage/reviews';
import type { Summary } from '../storage/summary';
import { workOf } from './own-work';

export interface Tally<Key> {
  readonly key: Key;
  readonly played: number;
  readonly won: number;
}

/** The reviewed rounds of one match, or of several in a row. */
export interface Period {
  /** When its last match ended. */
  readonly until: number;
  readonly matches: number;
  readonly choices: number;
  readonly cost: number;
}

/** For one player in one round, on average. */
export interface Luck {
  readonly you: number;
  readonly bots: number;
}

export interface Figures {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly byGame: readonly Tally<PresetName | 'house'>[];
  readonly byLevel: readonly Tally<Level | 'mixed'>[];
  /** Team games only. */
  readonly byPartner: readonly Tally<Level>[];
  readonly byPlayers: readonly Tally<number>[];
  /** Earliest first. Costs in points and in the chance to win a round cannot be added, so they stand apart. */
  readonly mistakes: readonly Period[];
  readonly roundMistakes: readonly Period[];
  readonly rounds: number;
  /** By game, the most played first. */
  readonly feats: readonly { readonly game: PresetName | 'house'; readonly rounds: number; readonly feats: Feats }[];
  readonly luck: Readonly<Record<'doubles' | 'pips' | 'draws', Luck>>;
}

/** The player's own level, and how many choices it rests on. */
export interface Strength {
  readonly game: PresetName;
  readonly choices: number;
  readonly estimate: Estimate | null;
}

export interface Statistics {
  readonly unassisted: Figures;
  readonly assisted: Figures;
  readonly strength: Strength;
}

/** How far back the coach looks by itself. A player improves, so older matches say little of today's level. */
export const RECENT_MATCHES = 20;

/** As many as a phone's chart can show apart. */
export const MOST_PERIODS = 20;

interface Outcome {
  readonly won: boolean;
  readonly game: PresetName | 'house';
  /** The opponents'. */
  readonly level: Level | 'mixed';
  readonly partner: Level | null;
  readonly players: number;
}

type GameOf = (options: Options) => Outcome['game'];

/** Naming the preset is the costly step, and thousands of matches share a few sets of options. */
function gameNamer(): GameOf {
  const games = new Map<string, Outcome['game']>();
  return (options) => {
    const key = JSON.stringify(options);
    const game = games.get(key) ?? presetOf(rulesOf(options)) ?? 'house';
    games.set(key, game);
    return game;
  };
}

function outcomesOf(summaries: readonly Summary[], nameGame: GameOf): Outcome[] {
  return summaries.map(({ options, winners, levels, marks }) => {
    const rules = rulesOf(options);
    const game = nameGame(options);
    const [level, other] = new Set(levels.filter((each, seat) => each && sideOf(rules, seat) !== sideOf(rules, HUMAN)));
    const partner = rules.teams ? (levels[PARTNER] ?? null) : null;
    const won = winners.includes(sideOf(rules, HUMAN));
    return { won, game, level: level && !other && !marks?.standIn ? level : 'mixed', partner, players: rules.players };
  });
}

const winsIn = (outcomes: readonly Outcome[]): number => outcomes.filter(({ won }) => won).length;

function tally<Key>(
  outcomes: readonly Outcome[],
  keys: readonly Key[],
  keyOf: (it: Outcome) => Key | null,
): Tally<Key>[] {
  return keys.flatMap((key) => {
    const own = outcomes.filter((outcome) => keyOf(outcome) === key);
    return own.length > 0 ? [{ key, played: own.length, won: winsIn(own) }] : [];
  });
}

function streaksOf(outcomes: readonly Outcome[]): Pick<Figures, 'streak' | 'bestStreak'> {
  let [streak, bestStreak] = [0, 0];
  for (const { won } of outcomes) {
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

function periodsOf(summaries: readonly Summary[], reviews: readonly MatchReviews[]): Period[] {
  const roundsOf = new Map(reviews.map(({ id, rounds }) => [id, rounds]));
  const reviewed = summaries.filter(({ id }) => roundsOf.get(id)?.some(({ choices }) => choices > 0));
  const count = Math.min(reviewed.length, MOST_PERIODS);
  const startOf = (period: number): number => Math.floor((period * reviewed.length) / count);
  return range(count).map((period) => {
    const matches = reviewed.slice(startOf(period), startOf(period + 1));
    const rounds = matches.flatMap(({ id }) => roundsOf.get(id) ?? []);
    return {
      until: at(matches, -1).finishedAt,
      matches: matches.length,
      choices: sum(rounds.map(({ choices }) => choices)),
      cost: sum(rounds.map(({ cost }) => cost)),
    };
  });
}

function featsByGame(summaries: readonly Summary[], nameGame: GameOf): Figures['feats'] {
  const games = summaries.map(({ options }) => nameGame(options));
  return [...new Set(games)]
    .map((game) => {
      const played = summaries.filter((_, index) => games[index] === game);
      const feats = addFeats(played.flatMap((summary) => summary.feats ?? []));
      return { game, rounds: sum(played.map(({ rounds }) => rounds)), feats };
    })
    .sort((a, b) => b.rounds - a.rounds);
}

const countsRounds = ({ options }: Summary): boolean => scoresInMarks(rulesOf(options));

function figuresOf(summaries: readonly Summary[], reviews: readonly MatchReviews[], nameGame: GameOf): Figures {
  const outcomes = outcomesOf(summaries, nameGame);
  const rounds = sum(summaries.map((summary) => summary.rounds));
  const perRound = (count: (summary: Summary) => number): number => sum(summaries.map(count)) / Math.max(1, rounds);
  // The bots of a table count as one player, or large tables, with their small hands, would drag the bots' side down.
  const meanOfBots = (bySeat: readonly number[]): number => sum(bySeat.slice(1)) / Math.max(1, bySeat.length - 1);
  const luckIn = (key: 'doublesDealt' | 'pipsDealt' | 'draws'): Luck => ({
    you: perRound((summary) => summary[key][HUMAN] ?? 0),
    bots: perRound((summary) => meanOfBots(summary[key])),
  });
  const tableSizes = [...new Set(outcomes.map(({ players }) => players))].sort((a, b) => a - b);
  return {
    played: outcomes.length,
    won: winsIn(outcomes),
    ...streaksOf(outcomes),
    byGame: tally(outcomes, [...PRESET_NAMES, 'house' as const], ({ game }) => game),
    byLevel: tally(outcomes, [...LEVELS, 'mixed' as const], ({ level }) => level),
    byPartner: tally(outcomes, LEVELS, ({ partner }) => partner),
    byPlayers: tally(outcomes, tableSizes, ({ players }) => players),
    mistakes: periodsOf(
      summaries.filter((summary) => !countsRounds(summary)),
      reviews,
    ),
    roundMistakes: periodsOf(summaries.filter(countsRounds), reviews),
    rounds,
    feats: featsByGame(summaries, nameGame),
    luck: { doubles: luckIn('doublesDealt'), pips: luckIn('pipsDealt'), draws: luckIn('draws') },
  };
}

/** A match that was exported and imported again is stored twice, but was played once. */
function withoutCopies(summaries: readonly Summary[]): Summary[] {
  const seen = new Set<string>();
  return summaries.filter(({ seed, options, scores, pipsDealt, draws }) => {
    const key = JSON.stringify([seed, Object.entries(options).sort(), scores, pipsDealt, draws]);
    return !seen.has(key) && seen.add(key);
  });
}

/**
 * The matches that count, earliest first. A shared match is not the player's own, a retry would count its first rounds
 * twice, and Stars is a small child's game, often on a parent's phone.
 */
export function ownMatches(summaries: readonly Summary[], nameGame: GameOf = gameNamer()): Summary[] {
  const own = summaries.filter(
    (summary) => !['shared', 'retry'].includes(workOf(summary)) && nameGame(summary.options) !== 'stars',
  );
  return withoutCopies(own.toSorted((a, b) => a.finishedAt - b.finishedAt));
}

const levelGameOf = (summary: Summary): PresetName | null =>
  workOf(summary) === 'own' ? gaugedGame(rulesOf(summary.options)) : null;

export const countsForLevel = (summary: Summary): boolean => levelGameOf(summary) !== null;

/** Earliest first, the last few that pass a test. */
function latestOf(own: readonly Summary[], counts: (summary: Summary) => boolean): Summary[] {
  const latest: Summary[] = [];
  for (const summary of own.toReversed()) {
    if (counts(summary) && latest.unshift(summary) === RECENT_MATCHES) break;
  }
  return latest;
}

/** Of the games that have a scale, the one most played of late. */
function levelGame(own: readonly Summary[]): PresetName {
  const games = latestOf(own, countsForLevel).map(levelGameOf);
  const count = (game: PresetName): number => games.filter((played) => played === game).length;
  return PRESET_NAMES.reduce((most, game) => (count(game) > count(most) ? game : most), 'classic');
}

/** Of the player's own matches, earliest first, those that the level is taken from. */
export const levelMatches = (own: readonly Summary[], game: PresetName = levelGame(own)): Summary[] =>
  latestOf(own, (summary) => levelGameOf(summary) === game);

function strengthOf(own: readonly Summary[], reviews: readonly MatchReviews[]): Strength {
  const game = levelGame(own);
  const ids = new Set(levelMatches(own, game).map(({ id }) => id));
  const gauges = reviews
    .flatMap(({ id, rounds }) => (ids.has(id) ? rounds : []))
    .flatMap(({ coach, gauge }) => (coach === COACH_VERSION && gauge ? [gauge] : []));
  return { game, choices: choicesOf(gauges), estimate: estimateLevel(gauges, RUNG_SHARES[game] ?? []) };
}

export function statisticsOf(summaries: readonly Summary[], reviews: readonly MatchReviews[]): Statistics {
  const nameGame = gameNamer();
  const inOrder = ownMatches(summaries, nameGame);
  const figures = (isOwn: boolean): Figures =>
    figuresOf(
      inOrder.filter((summary) => (workOf(summary) === 'own') === isOwn),
      reviews,
      nameGame,
    );
  return { unassisted: figures(true), assisted: figures(false), strength: strengthOf(inOrder, reviews) };
}
