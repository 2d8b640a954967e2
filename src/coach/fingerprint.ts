import { digest, type Deal } from '../engine';

const SALT_DIGITS = 32;
const FINGERPRINT_DIGITS = 16;

const hashOf = (text: string): string =>
  Array.from(digest(text), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** One-way, so that showing one round's salt tells nothing of the seed, nor of the deals to come. */
const saltOf = (seed: string, round: number): string =>
  hashOf(JSON.stringify(['salt', seed, round])).slice(0, SALT_DIGITS);

/** What is hashed: one line of ASCII, the same in every language. It gives the deal away. */
export function sealedText(seed: string, round: number, { hands, pile }: Deal): string {
  const seats = hands.map((hand, seat) => `seat${seat}=${hand.join(',')}`);
  return [`salt=${saltOf(seed, round)}`, ...seats, `pile=${pile.join(',')}`].join(' ');
}

/** How the SHA-256 of the sealed text begins, in groups of four digits. `round` counts from 0. */
export const fingerprintOf = (seed: string, round: number, deal: Deal): string =>
  hashOf(sealedText(seed, round, deal))
    .slice(0, FINGERPRINT_DIGITS)
    .replace(/(.{4})(?=.)/g, '$1 ');
