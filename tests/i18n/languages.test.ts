import { expect, test } from 'vitest';
import { LANGUAGES, matchLanguage } from '../../src/i18n';
import { en } from '../../src/i18n/en/all';
import { es } from '../../src/i18n/es';
import { fr } from '../../src/i18n/fr';
import { textsOf } from '../support/messages';

/** Words that are the same as in English. */
const SHARED = [
  'Panda',
  'Hamster',
  'Lion',
  'La mano',
  'Pose',
  'Love',
  'Total',
  'Normal',
  'Menu',
  'Expert',
  'Double-six',
  'Esc',
  '← →',
];

/** The club games keep their own words in every language. */
const CLUB_WORDS =
  /^¡?(Capicúa|Chuchazo|Pase de salida|Pase corrido|Six love|Cut-throat|Batida( simples| de carroça)?|Simples|Carroça|Lá e lô|Cruzada|Dorme|Kozel|Chip)!?$/;

test.each([...LANGUAGES].filter(([code]) => code !== 'en'))(
  '%s has every text, and none is left in English',
  async (_, language) => {
    const [texts, english] = [textsOf(await language.load()), textsOf(en)];
    expect([...texts.keys()].sort()).toEqual([...english.keys()].sort());
    expect(
      [...texts].filter(
        ([path, text]) => text === english.get(path) && !SHARED.includes(text) && !CLUB_WORDS.test(text),
      ),
    ).toEqual([]);
  },
);

test('the first language that we speak is taken', () => {
  expect([['de', 'es-MX', 'fr'], ['FR_ca'], ['de', 'frr']].map(matchLanguage)).toEqual(['es', 'fr', undefined]);
});

test('plurals, lists and numbers follow the language', () => {
  expect([en, fr, es].map((t) => t.game.table.pile(0))).toEqual([
    '0 tiles in the pile',
    '0 domino dans la pioche',
    '0 fichas en el pozo',
  ]);
  expect([en, fr, es].map((t) => t.f.or([6, 3, 1]))).toEqual(['6, 3 or 1', '6, 3 ou 1', '6, 3 o 1']);
  expect([en, fr, es].map((t) => t.f.signed(1.25, 2))).toEqual(['+1.25', '+1,25', '+1,25']);
});

test('verbs agree with who does them', () => {
  const players = [true, false].flatMap((you) => [false, true].map((isTeam) => ({ name: 'X', you, isTeam })));
  expect(players.map(en.game.summary.wins)).toEqual(
    ['You win', 'We win', 'X wins', 'They win'].map((start) => `${start} the round`),
  );
  expect(players.map(fr.game.summary.wins)).toEqual(
    ['Tu gagnes', 'Nous gagnons', 'X gagne', 'Ils gagnent'].map((start) => `${start} la manche`),
  );
  expect(players.map(es.game.summary.wins)).toEqual(
    ['Ganas', 'Ganamos', 'X gana', 'X ganan'].map((start) => `${start} la ronda`),
  );
});

test('a refused import is explained in the player’s language', () => {
  const refusal = { code: 'fits-no-end', written: '3-5', open: [6, 1], round: 2, move: 7 } as const;
  expect(en.refusal(refusal)).toBe('Round 2, move 7: 3-5 fits no open end (open: 6, 1)');
  expect(fr.refusal(refusal)).toMatch(/^Manche 2, coup 7\s: le 3-5 ne va à aucun bout libre/);
  expect(es.refusal(refusal)).toBe('Ronda 2, jugada 7: el 3-5 no va en ninguna punta (abiertas: 6, 1)');
});
