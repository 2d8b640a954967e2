import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { fingerprintOf, sealedText } from '../../src/coach/fingerprint';
import { dealFor, presetRules, rotateDeal } from '../../src/engine';

const deal = dealFor('olive', 0, presetRules('classic'));

test('the SHA-256 of the sealed text begins with the fingerprint', () => {
  const hash = createHash('sha256')
    .update(sealedText('olive', 0, deal))
    .digest('hex');
  expect(fingerprintOf('olive', 0, deal)).toBe(hash.slice(0, 16).match(/.{4}/g)!.join(' '));
});

test('the sealed text is one line that names every tile in order, and not the seed', () => {
  const text = sealedText('olive', 0, deal);
  expect(text).toMatch(/^salt=[0-9a-f]{32} seat0=[\d,-]+ seat1=[\d,-]+ pile=[\d,-]+$/);
  expect(text.match(/\d-\d/g)).toEqual([...deal.hands.flat(), ...deal.pile]);
});

test('the seed, the round, the hands and the order of the pile each change the fingerprint', () => {
  const prints = [
    fingerprintOf('olive', 0, deal),
    fingerprintOf('plum', 0, deal),
    fingerprintOf('olive', 1, deal),
    fingerprintOf('olive', 0, rotateDeal(deal, 1)),
    fingerprintOf('olive', 0, { ...deal, pile: deal.pile.toReversed() }),
  ];
  expect(new Set(prints).size).toBe(prints.length);
});
