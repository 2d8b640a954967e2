import { at, LEVELS, type Level, type Seat } from '../engine';

/** Five names for each rung, with spaces between them. */
export type Families = Readonly<Record<Level, string>>;

/** Each rung is a family of five, enough for a full table. Records hold these names, in every language. */
const FAMILIES: Families = {
  easy: 'Pico Pia Pim Paco Pepa',
  'rung-2': 'Gus Gigi Gil Gino Gala',
  'rung-3': 'Bruno Bibi Basil Bo Berta',
  'rung-4': 'Momo Mimi Max Milo Mona',
  'rung-5': 'Remy Rosa Rolo Rico Rita',
  'rung-6': 'Dino Dora Duke Dan Didi',
  medium: 'Cleo Cora Cato Coco Cyril',
  'rung-8': 'Toby Tina Teo Tito Tess',
  'rung-9': 'Zora Zita Zeno Ziggy Zoe',
  hard: 'Ivan Iris Igor Ivo Ida',
  expert: 'Otto Olga Omar Oli Opal',
  master: 'Leo Lola Luca Lalo Lina',
};

const FEMALE = new Set(
  `Pia Pepa Gigi Gala Bibi Berta Mimi Mona Rosa Rita Dora Didi Cleo Cora Coco Tina Tess Zora Zita Zoe Iris Ida Olga Opal Lola Lina`.split(
    ' ',
  ),
);

/** For sentences that agree with a character. They say nothing of the player's own gender. */
export const isFemale = (name: string): boolean => FEMALE.has(name);

/** For a language with other letters: how it spells a character's name, and whether a name so spelt is a female's. */
export function namesIn(own: Families): { spell: (name: string) => string; isFemale: (name: string) => boolean } {
  const namesOf = (families: Families): string[] => LEVELS.flatMap((level) => families[level].split(' '));
  const [stored, spelt] = [namesOf(FAMILIES), namesOf(own)];
  return {
    spell: (name) => spelt[stored.indexOf(name)] ?? name,
    isFemale: (name) => isFemale(stored[spelt.indexOf(name)] ?? name),
  };
}

type Levels = readonly (Level | null)[];

/** Which of its family sits at a seat, from 0: the seats of one rung take them in turn. */
export const memberAt = (levels: Levels, seat: Seat): number =>
  levels.slice(0, seat).filter((level) => level === levels[seat]).length;

export const opponentName = (level: Level, member = 0): string => at(FAMILIES[level].split(' '), member);

/** Empty for the player's seat. */
export function opponentNameAt(levels: Levels, seat: Seat): string {
  const level = levels[seat];
  return level ? opponentName(level, memberAt(levels, seat)) : '';
}
