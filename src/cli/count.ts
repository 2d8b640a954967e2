import { quote } from '../engine';

/** The value of a flag that takes a whole number. */
export function readCount(flag: string, given: unknown, max: number): number {
  const count = /^\d+$/.test(String(given)) ? Number(given) : 0;
  if (count < 1 || count > max)
    throw new Error(`--${flag} takes a whole number from 1 to ${max}, not "${quote(given)}"`);
  return count;
}
