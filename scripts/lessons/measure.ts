/** Measures what each idea gains: `npx tsx scripts/lessons/measure.ts`. */
import { IDEAS } from '../../src/coach/ideas';
import { gainOf } from './gain';
import { writeData } from './write';

const DEALS = 10_000;

const gains = IDEAS.map((idea) => {
  const { mean, high } = gainOf(idea, DEALS, 'lessons');
  const gain = { points: Number(mean.toFixed(1)), margin: Number(((high ?? Infinity) - mean).toFixed(1)) };
  console.log(`${idea}: ${gain.points} ± ${gain.margin}`);
  return [idea, gain];
});
await writeData('gains', Object.fromEntries(gains));
