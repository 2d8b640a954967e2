/** Measures what each idea gains, or only those named: `npx tsx scripts/lessons/measure.ts [IDEA…]`. */
import { IDEAS } from '../../src/coach/ideas';
import GAINS from '../../src/puzzles/lessons/gains.json';
import { gainOf, UNTAUGHT } from './gain';
import { named, writeData } from './write';

const DEALS = 10_000;

const gains = named([...IDEAS, ...UNTAUGHT]).map((idea) => {
  const { mean, high } = gainOf(idea, DEALS, 'lessons');
  const gain = { points: Number(mean.toFixed(1)), margin: Number(((high ?? Infinity) - mean).toFixed(1)) };
  console.log(`${idea}: ${gain.points} ± ${gain.margin}`);
  return [idea, gain];
});
await writeData('gains', { ...GAINS, ...Object.fromEntries(gains) });
