import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { fingerprintOf, sealedText } from '../../src/coach/fingerprint';
import { dealFor, presetRules, range, rotateDeal, shufflesFor } from '../../src/engine';

const RULES = presetRules('classic');
const deal = dealFor('olive', 0, presetRules('classic'));

test('the SHA-256 of the sealed text begins with the fingerprint', () => {
  const hash = createHash('sha256')
    .update(sealedText('olive', { index: 0, rules: RULES, deal }))
    .digest('hex');
  expect(fingerprintOf('olive', { index: 0, rules: RULES, deal })).toBe(hash.slice(0, 16).match(/.{4}/g)!.join(' '));
});

test('the sealed text is one line that names every tile in order, and not the seed', () => {
  const text = sealedText('olive', { index: 0, rules: RULES, deal });
  expect(text).toMatch(/^salt=[0-9a-f]{32} seat0=[\d,-]+ seat1=[\d,-]+ pile=[\d,-]+$/);
  expect(text.match(/\d-\d/g)).toEqual([...deal.hands.flat(), ...deal.pile]);
});

test('the seed, the round, the hands and the order of the pile each change the fingerprint', () => {
  const prints = [
    fingerprintOf('olive', { index: 0, rules: RULES, deal }),
    fingerprintOf('plum', { index: 0, rules: RULES, deal }),
    fingerprintOf('olive', { index: 1, rules: RULES, deal }),
    fingerprintOf('olive', { index: 0, rules: RULES, deal: rotateDeal(deal, 1) }),
    fingerprintOf('olive', { index: 0, rules: RULES, deal: { ...deal, pile: deal.pile.toReversed() } }),
  ];
  expect(new Set(prints).size).toBe(prints.length);
});

test('a void deal is sealed with the one that follows it', () => {
  const rules = presetRules('kozel');
  const seed = range(2000)
    .map(String)
    .find((each) => shufflesFor(each, 0, rules).length === 2)!;
  const [voided, dealt] = shufflesFor(seed, 0, rules);
  const text = sealedText(seed, { index: 0, rules, deal: dealt! });
  expect(text).toContain(` void1.seat0=${voided!.hands[0]!.join()} `);
  expect(text).toContain(` seat0=${dealt!.hands[0]!.join()} `);
});
