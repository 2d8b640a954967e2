import { presetRules, type PresetName, type Rules } from '../engine';

/** The target that makes each game short. `scripts/measure-bouts.ts` counts the rounds that it takes. */
const BOUT_TARGETS: Readonly<Record<PresetName, number>> = {
  classic: 25,
  'classic-2v2': 25,
  'first-steps': 25,
  stars: 3,
  draw: 50,
  block: 30,
  partners: 50,
  'all-fives': 100,
  dominican: 100,
  'puerto-rican': 250,
  venezuelan: 50,
  cuban: 75,
  jamaican: 2,
  'cut-throat': 3,
  brazilian: 4,
  kozel: 51,
  'fives-and-threes': 31,
};

export const boutRules = (game: PresetName, players?: number): Rules => ({
  ...presetRules(game, players),
  target: BOUT_TARGETS[game],
});
