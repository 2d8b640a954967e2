import type { StatisticsMessages } from '../en/statistics';
import { f } from './formats';

const hundredths = (value: number): string => `${f.number(value, 2)} ${f.plural(value, 'point', 'points')}`;

export const statistics: StatisticsMessages = {
  empty: {
    title: 'Rien à compter encore',
    text: 'Finis une partie, et tes victoires, tes séries et ta chance s’afficheront ici.',
  },

  kind: {
    label: 'Parties',
    unassisted: (count) => `Sans aide (${f.number(count)})`,
    assisted: (count) => `Avec aide (${f.number(count)})`,
    note: 'Une partie est « avec aide » si tu as demandé un indice, annulé un coup ou déjà vu la donne, ou si un robot plus simple a joué.',
    none: 'Aucune partie terminée de ce genre pour l’instant.',
  },

  played: 'Jouées',
  won: 'Gagnées',
  share: 'Réussite',
  streak: 'Victoires de suite',
  bestStreak: 'Meilleure série',

  level: {
    title: 'Ton niveau',
    notYet: (choices, needed, game) =>
      `L’entraîneur analyse de lui-même tes parties finies. Il lui faut ${f.number(needed)} choix faits sans aide, à deux, au jeu « ${game} ». Il en a ${f.number(choices)}.`,
    like: (opponent) => `Tu joues comme ${opponent}`,
    range: (weakest, strongest) => `Sans doute entre ${weakest} et ${strongest}.`,
    narrow: 'Aucun autre adversaire ne te ressemble autant.',
    about: (choices, top, game) =>
      `D’après ${f.number(choices)} choix de tes dernières parties à deux (${game}), sans la chance de la donne. L’échelle s’arrête avec ${top}.`,
  },

  wins: { title: 'Victoires', byGame: 'Par jeu', byLevel: 'Par niveau', byPlayers: 'Par table' },

  mistakes: {
    title: 'Coût des erreurs',
    about: 'Les points perdus par choix, dans les manches déjà analysées. Moins, c’est mieux.',
    none: 'Le coût de tes erreurs s’affichera ici quand l’entraîneur aura analysé une partie.',
    average: (cost, choices) => `En moyenne ${hundredths(cost)} par choix, sur ${f.count(choices, 'choix', 'choix')}.`,
    chart: (first, last) =>
      `Graphique du coût d’un choix au fil du temps : ${hundredths(first)} au début, ${f.number(last, 2)} dernièrement.`,
    asTable: 'Voir en tableau',
    until: 'Jusqu’au',
    matches: 'Parties',
    choices: 'Choix',
    cost: 'Coût',
  },

  roundMistakes: {
    title: 'Coût des erreurs, en manches',
    about:
      'Les chances de gagner la manche perdues par choix, en pourcentage, dans les jeux qui comptent les manches gagnées. Moins, c’est mieux.',
    average: (cost, choices) =>
      `En moyenne ${f.number(cost, 2)} % par choix, sur ${f.count(choices, 'choix', 'choix')}.`,
    chart: (first, last) =>
      `Graphique du coût d’un choix au fil du temps : ${f.number(first, 2)} % au début, ${f.number(last, 2)} dernièrement.`,
  },
  leftOut: 'Les parties partagées, les deuxièmes essais et les parties du jeu Étoiles ne comptent pas.',
  luck: {
    title: 'Ta chance',
    about: (rounds) => `Par joueur et par manche, en moyenne sur ${f.count(rounds, 'manche', 'manches')}.`,
    bots: 'Robots',
    doubles: 'Doubles reçus',
    pips: 'Points reçus',
    draws: 'Dominos piochés',
    note: 'Les donnes s’équilibrent à force de jouer. La pioche dépend aussi du jeu de chacun.',
    hands: {
      same: 'Tes mains ont été à peu près aussi lourdes que celles des robots.',
      heavier: 'Jusqu’ici, tes mains ont été plus lourdes que celles des robots.',
      lighter: 'Jusqu’ici, tes mains ont été plus légères que celles des robots.',
    },
  },
  feats: {
    roundsWon: 'Manches gagnées',
    blocksWon: 'Blocages gagnés',
    passesForced: 'Passes imposées',
    capicuas: 'Capicúas réussies',
  },
};
