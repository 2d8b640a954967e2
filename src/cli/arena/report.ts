import { CUSTOMS, type Custom } from '../../bots/partner/customs';
import { optionsOf, sideCount, sum, type Options } from '../../engine';
import type { Contest, Player, Totals, Trial } from './contest';

/** A mean and its 95% interval. One trial gives no interval. */
export interface Figure {
  readonly mean: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** The turns at which some moves kept a custom and some broke it, and at how many of them the player kept it. */
export interface Keeping {
  readonly turns: number;
  readonly kept: number;
}

export interface Report {
  readonly player: Player;
  readonly opponent: Player;
  readonly partner: Player | null;
  readonly person: boolean;
  readonly rules: Options;
  readonly seed: string;
  readonly trials: number;
  readonly rounds: number;
  /** Null when single rounds were played. */
  readonly matches: number | null;
  /** The share that a player as strong as its opponent would win. */
  readonly evenShare: number;
  readonly matchesWon: Figure | null;
  readonly roundsWon: Figure;
  /** In points a round, over the mean of the other sides. Higher is better under every scoring. */
  readonly edge: Figure;
  /** Null without teams. */
  readonly customs: Readonly<Record<Custom, Keeping>> | null;
}

const FEW_TRIALS_T = [12.71, 4.3, 3.18, 2.78, 2.57];

/** Student's t at 97.5%, to two decimals. */
const tValue = (freedom: number): number => FEW_TRIALS_T[freedom - 1] ?? 1.96 + 2.37 / freedom + 3.3 / freedom ** 2;

/** The games of a trial share their deals, so only whole trials are independent, and the interval is taken over them. */
export function ratioOf(trials: readonly Totals[], of: keyof Totals, per: keyof Totals): Figure {
  const total = sum(trials.map((trial) => trial[per]));
  const mean = sum(trials.map((trial) => trial[of])) / total;
  const freedom = trials.length - 1;
  if (freedom === 0) return { mean, low: null, high: null };
  const squares = sum(trials.map((trial) => (trial[of] - mean * trial[per]) ** 2));
  const margin = (tValue(freedom) * Math.sqrt((squares * trials.length) / freedom)) / total;
  return { mean, low: mean - margin, high: mean + margin };
}

export function keepingOf(trials: readonly Trial[]): Record<Custom, Keeping> {
  const [kept, broken] = [trials.flatMap((trial) => trial.kept), trials.flatMap((trial) => trial.broken)];
  const entries = CUSTOMS.map((custom) => {
    const times = (all: readonly Custom[]): number => all.filter((each) => each === custom).length;
    return [custom, { turns: times(kept) + times(broken), kept: times(kept) }];
  });
  return Object.fromEntries(entries) as Record<Custom, Keeping>;
}

export function reportOf(contest: Contest, trials: readonly Trial[]): Report {
  const { player, opponent, partner = null, person = false, rules, seed, unit } = contest;
  const byMatch = unit === 'matches';
  return {
    player,
    opponent,
    partner,
    person,
    rules: optionsOf(rules),
    seed,
    trials: trials.length,
    rounds: sum(trials.map(({ rounds }) => rounds)),
    matches: byMatch ? sum(trials.map(({ games }) => games)) : null,
    evenShare: 1 / sideCount(rules),
    matchesWon: byMatch ? ratioOf(trials, 'matchesWon', 'games') : null,
    roundsWon: ratioOf(trials, 'roundsWon', 'rounds'),
    edge: ratioOf(trials, 'edge', 'rounds'),
    customs: rules.teams ? keepingOf(trials) : null,
  };
}

const percent = (share: number): string => `${(100 * Math.min(1, Math.max(0, share))).toFixed(1)}%`;
const signed = (points: number): string => `${points > 0 ? '+' : ''}${points.toFixed(2)}`;

const line = (name: string, result: string, interval: string, even: string): string =>
  `${name.padEnd(21)}${result.padStart(8)}   ${interval.padEnd(18)}${even.padStart(7)}`;

const row = (name: string, { mean, low, high }: Figure, even: number, show: (value: number) => string): string =>
  line(
    name,
    show(mean),
    low === null || high === null ? 'too few trials' : `${show(low)} to ${show(high)}`,
    show(even),
  );

const CUSTOM_NAMES: Readonly<Record<Custom, string>> = {
  respect: "Leaves the partner's led double open",
  cover: "Covers the opponents' led double",
  spare: 'Does not shut the partner out',
  press: 'Shuts the next seat out',
  strength: 'Leads from strength',
  repeat: 'Repeats its number',
  support: 'Plays for a partner who is ahead',
};

const customRow = (custom: Custom, { turns, kept }: Keeping): string =>
  `${CUSTOM_NAMES[custom].padEnd(38)}${(turns > 0 ? percent(kept / turns) : '-').padStart(8)}${String(turns).padStart(11)}`;

const customRows = ({ customs }: Report): string[] =>
  customs
    ? ['', `${'Custom'.padEnd(42)}kept   of turns`, ...CUSTOMS.map((custom) => customRow(custom, customs[custom]))]
    : [];

export function formatReport(report: Report): string {
  const options = Object.entries(report.rules).map(([key, value]) => `${key} ${value}`);
  const beside = `${report.partner ? ` with ${report.partner}` : ''}${report.person ? ', as with a person,' : ''}`;
  const played = `${report.matches === null ? '' : `${report.matches} matches, `}${report.rounds} rounds`;
  return [
    `${report.player}${beside} against ${report.opponent} (${options.join(', ')})`,
    `${played}, each deal played from every side, seed ${report.seed}`,
    '',
    line('', report.player, '95% interval', 'if even'),
    ...(report.matchesWon ? [row('Matches won', report.matchesWon, report.evenShare, percent)] : []),
    row('Rounds won', report.roundsWon, report.evenShare, percent),
    row('Edge, points a round', report.edge, 0, signed),
    ...customRows(report),
  ].join('\n');
}
