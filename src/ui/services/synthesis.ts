import { range, seededRandom } from '../../engine';

/** The game's sounds, as samples. A struck thing rings at a few pitches of its own, each dying away at its own rate. */

export const SAMPLE_RATE = 24_000;

/** One of those pitches: hertz, the seconds in which it falls to a third, and how loud it starts. */
type Mode = readonly [pitch: number, decay: number, volume: number];

/** Hard resin is bright, and over at once. */
const TILE: readonly Mode[] = [
  [2350, 0.007, 0.3],
  [3720, 0.005, 0.24],
  [5480, 0.0035, 0.16],
  [7900, 0.002, 0.1],
];

/** A wooden top is low and hollow, and rings on a little. */
const TABLE: readonly Mode[] = [
  [142, 0.034, 0.3],
  [267, 0.024, 0.26],
  [436, 0.016, 0.2],
  [815, 0.009, 0.14],
];

/** A wooden bar, as on a marimba. */
const bar = (pitch: number): Mode[] => [
  [pitch, 0.13, 0.3],
  [pitch * 3.9, 0.025, 0.08],
];

/** `tune` is a factor on every pitch. */
interface Strike {
  readonly modes: readonly Mode[];
  readonly time: number;
  readonly force: number;
  readonly tune?: number;
}

/** After this many decay times a mode is too quiet to hear. */
const AUDIBLE_DECAYS = 6;

/** A tile never lands quite flat, so its other edge follows. */
const landing = (time: number, force: number): Strike[] => [
  { modes: TILE, time, force },
  { modes: TABLE, time, force: force * 0.7 },
  { modes: TILE, time: time + 0.021, force: force * 0.3, tune: 1.07 },
];

/** Tiles that knock together, `gap` seconds apart on average. */
function rattle(count: number, gap: number, force: number, from = 0): Strike[] {
  const random = seededRandom('rattle', count);
  const share = (): number => random.below(1000) / 1000;
  return range(count).flatMap((index) => {
    const strike = { time: from + (index + share() * 0.7) * gap, force: force * (0.5 + share() / 2) };
    return [
      { ...strike, modes: TILE, tune: 0.82 + share() * 0.36 },
      { ...strike, modes: TABLE, force: strike.force * 0.2 },
    ];
  });
}

const tune = (pitches: readonly number[], gap: number, force: number): Strike[] =>
  pitches.map((pitch, note) => ({ modes: bar(pitch), time: note * gap, force }));

const knuckles = (time: number, force: number, pitch = 1): Strike => ({ modes: TABLE, time, force, tune: pitch });

const STRIKES = {
  clack: () => landing(0, 0.75),
  /** The tiles round it jump. */
  slam: () => [...landing(0, 1.3), knuckles(0, 1.2, 0.62), ...rattle(6, 0.028, 0.3, 0.05)],
  slide: () => rattle(3, 0.05, 0.3),
  knock: () => [knuckles(0, 0.9, 1.15), knuckles(0.15, 0.8, 1.15)],
  shuffle: () => rattle(26, 0.027, 0.4),
  count: () => rattle(7, 0.07, 0.22),
  topple: () => [...rattle(20, 0.045, 0.55), ...landing(0.93, 0.8)],
  block: () => [knuckles(0, 1, 0.8), knuckles(0.22, 1, 0.6)],
  win: () => tune([523, 659, 784, 1047], 0.1, 0.7),
  bigWin: () => tune([523, 659, 784, 1047, 784, 1047, 1319], 0.09, 0.7),
  loss: () => tune([392, 330], 0.2, 0.45),
} satisfies Record<string, () => Strike[]>;

export type Effect = keyof typeof STRIKES;

export const EFFECTS: readonly Effect[] = Object.keys(STRIKES) as Effect[];

function ring(samples: Float32Array, [pitch, decay, volume]: Mode, { time, force, tune = 1 }: Strike): void {
  const step = (2 * Math.PI * pitch * tune) / SAMPLE_RATE;
  const fade = Math.exp(-1 / (decay * SAMPLE_RATE));
  const first = Math.round(time * SAMPLE_RATE);
  const last = Math.min(samples.length, first + AUDIBLE_DECAYS * decay * SAMPLE_RATE);
  // Each sample of a fading sine follows from the two before it, which spares a sine for every one.
  const [pull, damping] = [2 * fade * Math.cos(step), fade * fade];
  let before = 0;
  let now = volume * force * Math.sin(step);
  for (let index = first; index < last; index++) {
    samples[index] = (samples[index] ?? 0) + now;
    const next = pull * now - damping * before;
    before = now;
    now = next;
  }
}

/** The same samples every time, all between -1 and 1. */
export function synthesise(effect: Effect): Float32Array<ArrayBuffer> {
  const strikes: Strike[] = STRIKES[effect]();
  const ends = strikes.flatMap(({ modes, time }) => modes.map(([, decay]) => time + AUDIBLE_DECAYS * decay));
  const samples = new Float32Array(Math.ceil(Math.max(...ends) * SAMPLE_RATE));
  for (const strike of strikes) for (const mode of strike.modes) ring(samples, mode, strike);
  return samples.map(Math.tanh);
}
