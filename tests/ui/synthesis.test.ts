import { expect, test } from 'vitest';
import { EFFECTS, SAMPLE_RATE, synthesise } from '../../src/ui/services/synthesis';

const peakOf = (samples: Float32Array) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

test.each(EFFECTS)('%s can be heard, is short, dies away and is the same every time', (effect) => {
  const samples = synthesise(effect);
  expect(peakOf(samples)).toBeGreaterThan(0.1);
  expect(peakOf(samples)).toBeLessThan(1);
  expect(samples.length / SAMPLE_RATE).toBeLessThan(1.5);
  expect(peakOf(samples.slice(-50))).toBeLessThan(0.005);
  expect(synthesise(effect).every((sample, index) => sample === samples[index])).toBe(true);
});
