import fc from 'fast-check';
import { CHOICES, limitsOf, rulesOf, type Rules } from '../../src/engine';

/** Every valid combination of options. Targets are low, to keep matches short. */
export const anyRules: fc.Arbitrary<Rules> = fc
  .constantFrom(2, 3, 4, 4, 5, 6)
  .chain((players) =>
    fc.record({
      players: fc.constant(players),
      teams: players === 4 ? fc.boolean() : fc.constant(false),
      handSize: fc.integer(limitsOf('handSize', players)),
      doubles: fc.constantFrom(...CHOICES.doubles),
      draw: fc.constantFrom(...CHOICES.draw),
      lead: fc.constantFrom(...CHOICES.lead),
      playAgain: fc.boolean(),
      scoring: fc.constantFrom(...CHOICES.scoring),
      target: fc.integer({ min: 1, max: 60 }),
      openHands: fc.boolean(),
    }),
  )
  .filter(({ scoring, doubles }) => scoring !== 'fives' || doubles !== 'branch')
  .map(rulesOf);
