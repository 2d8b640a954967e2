import { expect, test, vi } from 'vitest';
import { LANGUAGES, matchLanguage } from '../../src/i18n';
import { ar } from '../../src/i18n/ar';
import { en } from '../../src/i18n/en';
import { es } from '../../src/i18n/es';
import { fr } from '../../src/i18n/fr';
import { ru } from '../../src/i18n/ru';
import { textsOf } from '../support/messages';

/** Words that are the same as in English. */
const SHARED = [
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
  'Enter',
  'Shift + ← →',
  'Link',
  'Capicúa, capicú',
  'Tranque, tranca',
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

test('Russian has four plural forms and Arabic six', () => {
  expect([1, 3, 11, 21].map(ru.game.summary.points)).toEqual(['1 очко', '3 очка', '11 очков', '21 очко']);
  expect([0, 1, 2, 3, 11, 100].map(ar.options.playerCount).map((text) => text.replace(/^\p{Nd}+/u, 'N'))).toEqual([
    'N لاعب',
    'لاعب واحد',
    'لاعبان',
    'N لاعبين',
    'N لاعبًا',
    'N لاعب',
  ]);
});

test('sentences agree with a character’s gender', () => {
  expect(['Ivan', 'Iris'].map(ru.options.brief.partner)).toEqual(['Ivan — ваш напарник.', 'Iris — ваша напарница.']);
  const wins = (name: string) => ar.game.summary.wins({ name, you: false, isTeam: false }).split(' ')[0];
  expect(['Ivan', 'Iris'].map(wins)).toEqual(['فاز', 'فازت']);
});

test('Arabic takes its region’s digits, keeps a tile’s name in order, and leaves a player’s text alone', async () => {
  vi.resetModules();
  vi.stubGlobal('navigator', { languages: ['ar-EG'] });
  const { say } = await import('../../src/i18n/ar/formats');
  vi.unstubAllGlobals();
  expect(say`${'6-3'} ${25} SHA-256 10 ${'R2-D2 7'}`).toBe('\u2066٦\u200e-٣\u2069 ٢٥ SHA-256 ١٠ \u2068R2-D2 7\u2069');
});

test.each([
  ['es-DO', '1.5'],
  ['es-ES', '1,5'],
  ['es-MX@posix', '1,5'],
])('Spanish as %s writes %s', async (tag, written) => {
  vi.resetModules();
  vi.stubGlobal('navigator', { languages: ['en-GB', tag] });
  const { f } = await import('../../src/i18n/es/formats');
  vi.unstubAllGlobals();
  expect(f.number(1.5, 1)).toBe(written);
});
