import { dealFor, digest, voidedBefore, type Deal, type Round, type Rules } from '../engine';

const SALT_DIGITS = 32;
const FINGERPRINT_DIGITS = 16;

const hashOf = (text: string): string =>
  Array.from(digest(text), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** One-way, so that showing one round's salt tells nothing of the seed, nor of the deals to come. */
const saltOf = (seed: string, round: number): string =>
  hashOf(JSON.stringify(['salt', seed, round])).slice(0, SALT_DIGITS);

const written = ({ hands, pile }: Deal, prefix: string): string[] => [
  ...hands.map((hand, seat) => `${prefix}seat${seat}=${hand.join(',')}`),
  `${prefix}pile=${pile.join(',')}`,
];

/** A round's deal, dealt or still to come. `index` counts from 0. */
export type Sealed = Pick<Round, 'index' | 'rules' | 'deal'>;

/** What is hashed: one line of ASCII, the same in every language. It gives the deal away, and any void one before it. */
export function sealedText(seed: string, round: Sealed): string {
  const voided = voidedBefore(seed, round).flatMap((deal, index) => written(deal, `void${index + 1}.`));
  return [`salt=${saltOf(seed, round.index)}`, ...voided, ...written(round.deal, '')].join(' ');
}

/** How the SHA-256 of the sealed text begins, in groups of four digits. */
export const fingerprintOf = (seed: string, round: Sealed): string =>
  hashOf(sealedText(seed, round))
    .slice(0, FINGERPRINT_DIGITS)
    .replace(/(.{4})(?=.)/g, '$1 ');

export const firstDealOf = (seed: string, rules: Rules): Sealed => ({ index: 0, rules, deal: dealFor(seed, 0, rules) });
