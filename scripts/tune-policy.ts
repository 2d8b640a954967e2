/**
 * Tunes the search's playout policy by self-play, and writes src/bots/search/weights.ts.
 * Usage: npx tsx scripts/tune-policy.ts [FAMILY…]
 *
 * It is policy iteration. At every choice in a game, each play is played out by the present policy on the same deal,
 * and least squares fit the features to how much better or worse each play did than the others.
 */
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { at, presetRules, range, rulesOf, setOf, sideCount, tileIndex, type Options, type Rules } from '../src/engine';
import { dealOwners, emptyBoard, type Board } from '../src/bots/search/board';
import { FastRandom } from '../src/bots/search/fast-random';
import { MAX_PLAYS, type Play } from '../src/bots/search/ends';
import { playOut, type Policy } from '../src/bots/search/playout';
import { FEATURES, PHASES, TunedPolicy, type Family } from '../src/bots/search/policy';
import { WEIGHTS } from '../src/bots/search/weights';

const OUTPUT = 'src/bots/search/weights.ts';
const GAMES_BY_STEP = [5000, 10_000, 20_000, 40_000, 80_000];
/** Pulls the weights of rare features towards zero. */
const RIDGE = 300;

const LINE: Partial<Rules> = { doubles: 'line', scoring: 'winner-takes' };
const FIVES: Partial<Rules> = { doubles: 'spinner', scoring: 'fives', target: 1000 };
const crowds = (options: Partial<Rules>): Options[] => [3, 3, 4, 4, 6].map((players) => ({ players, ...options }));

/** The tables at which each family practises, in turn. */
const TABLES: Record<Family, Options[]> = {
  'duel-branch': [{ players: 2 }],
  'duel-line': (['until-playable', 'until-playable', 'none'] as const).map((draw) => ({ players: 2, draw, ...LINE })),
  'duel-fives': [{ players: 2, ...FIVES }],
  'crowd-branch': crowds({}),
  'crowd-line': crowds(LINE),
  'crowd-fives': crowds(FIVES),
  'teams-branch': [{ players: 4, teams: true }],
  'teams-line': [{ players: 4, teams: true, ...LINE }],
  'teams-fives': [{ players: 4, teams: true, ...FIVES }],
  'teams-nine': [presetRules('cuban')],
};

/* eslint-disable @typescript-eslint/no-non-null-assertion -- typed arrays of known size */

/** The normal equations of one phase: a row for each feature, with the target in the last column. */
type Equations = Float64Array[];

function solve(equations: Equations): number[] {
  const rows = equations.map((row, index) => row.map((value, column) => value + (column === index ? RIDGE : 0)));
  for (const [index, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[index]! / pivot[index]!;
      pivot.forEach((value, column) => (row[column]! -= factor * value));
    }
  }
  return rows.map((row, index) => Number((row[FEATURES]! / row[index]!).toFixed(2)));
}

/** Plays as the policy does, and notes how every other play would have done. */
class Student implements Policy {
  readonly order: Uint8Array;
  private readonly policy: TunedPolicy;
  /** Each values a play by one feature alone, and so reads that feature off. */
  private readonly probes: TunedPolicy[];
  private readonly trial: Board;
  private readonly plays = new Int16Array(MAX_PLAYS);
  private readonly rows = new Float64Array(MAX_PLAYS * (FEATURES + 1));
  private readonly equations: Equations[];

  constructor(board: Board, weights: number[][], equations: Equations[]) {
    this.policy = new TunedPolicy(board.rules, weights);
    this.probes = range(FEATURES).map((feature) => {
      const only = range(PHASES).map(() => range(FEATURES).map((index) => Number(index === feature)));
      return new TunedPolicy(board.rules, only);
    });
    this.order = Uint8Array.from(setOf(board.rules).tiles, tileIndex);
    this.trial = board.clone();
    this.equations = equations;
  }

  choose(board: Board, given: Int16Array, count: number): Play {
    const { policy, plays, rows, trial, order } = this;
    const width = FEATURES + 1;
    plays.set(given);
    const chosen = policy.choose(board, plays, count);
    const equations = at(this.equations, policy.phase);
    for (const [feature, probe] of this.probes.entries()) {
      probe.score(board, plays, count);
      for (let play = 0; play < count; play++) rows[play * width + feature] = probe.values[play]!;
    }
    const next = order.length - board.pile.size;
    for (let play = 0; play < count; play++) {
      trial.copy(board).place(plays[play]!);
      playOut(trial, policy, order, next);
      rows[play * width + FEATURES] = trial.edgeOf(board.sideOf(board.turn));
    }
    for (let column = 0; column < width; column++) {
      let mean = 0;
      for (let play = 0; play < count; play++) mean += rows[play * width + column]! / count;
      for (let play = 0; play < count; play++) rows[play * width + column]! -= mean;
    }
    for (let first = 0; first < count * width; first += width) {
      for (let feature = 0; feature < FEATURES; feature++) {
        const value = rows[first + feature]!;
        const row = equations[feature]!;
        if (value !== 0) for (let column = 0; column < width; column++) row[column]! += value * rows[first + column]!;
      }
    }
    return chosen;
  }
}

function practise(rules: Rules, games: number, weights: number[][], equations: Equations[], random: FastRandom): void {
  const empty = emptyBoard(rules, 0, new Array<number>(sideCount(rules)).fill(0));
  const board = empty.clone();
  const student = new Student(board, weights, equations);
  const { order } = student;
  const owners = dealOwners(rules);
  for (let game = 0; game < games; game++) {
    random.shuffle(order);
    board.copy(empty).deal(order, owners);
    playOut(board, student, order, owners.length);
  }
}

function tune(family: Family): number[][] {
  const random = new FastRandom('tuning', family);
  let weights = range(PHASES).map(() => range(FEATURES).map((feature): number => (feature === 0 ? 1 : 0)));
  for (const games of GAMES_BY_STEP) {
    const equations = range(PHASES).map(() => range(FEATURES).map(() => new Float64Array(FEATURES + 1)));
    for (const table of TABLES[family])
      practise(rulesOf(table), games / TABLES[family].length, weights, equations, random);
    weights = equations.map(solve);
  }
  return weights;
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in TABLES));
if (unknown) throw new Error(`No family "${unknown}". There are: ${Object.keys(TABLES).join(', ')}.`);

const tuned: Record<string, unknown> = { ...WEIGHTS };
for (const family of (asked.length > 0 ? asked : Object.keys(TABLES)) as Family[]) {
  tuned[family] = tune(family);
  console.log(`Tuned ${family}`);
}
const source = `import type { Family } from './policy';

/** By family and phase, the points that each feature is worth. Written by scripts/tune-policy.ts. */
export const WEIGHTS: Readonly<Record<Family, readonly (readonly number[])[]>> = ${JSON.stringify(tuned)};`;
writeFileSync(OUTPUT, await format(source, { ...(await resolveConfig(OUTPUT)), parser: 'typescript' }));
