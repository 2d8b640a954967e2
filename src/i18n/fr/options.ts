import type { OptionsMessages } from '../en/options';
import { f } from './formats';

export const options: OptionsMessages = {
  game: 'Jeu',
  presets: {
    classic: { name: 'Classique', about: 'Chaque double ouvre des branches. Le plus petit score gagne.' },
    'classic-2v2': { name: 'Classique à 2 contre 2', about: 'Le classique, avec un partenaire en face.' },
    'first-steps': { name: 'Premiers pas', about: 'Un classique court, toutes mains visibles.' },
    draw: { name: 'Pioche', about: 'Une seule ligne à deux bouts. Le plus gros score gagne.' },
    block: { name: 'Sans pioche', about: 'Une seule ligne, sans piocher. Le plus gros score gagne.' },
    partners: { name: 'En équipes', about: 'Le jeu des clubs : deux contre deux sur une ligne.' },
    'all-fives': { name: 'Cinq partout', about: 'Marque quand les bouts font 5, 10, 15…' },
  },
  houseRules: 'Règles maison',
  houseRulesAbout: 'Ton propre mélange des règles ci-dessous.',
  players: 'Joueurs',
  playerCount: (players) => f.count(players, 'joueur', 'joueurs'),
  teams: 'Deux contre deux',
  teamsNeedFour: 'Il faut quatre joueurs',
  level: 'Robots',
  levels: { easy: 'Facile', medium: 'Moyen', hard: 'Fort', expert: 'Expert' },
  mixedLevels: 'Niveaux variés',
  levelEach: 'Un niveau par robot',
  partner: (name) => `${name} (ton partenaire)`,
  target: 'Partie en',
  otherTarget: 'Autre',
  otherTargetLabel: 'Nombre de points',
  targetRange: (min, max) => `Un nombre entier de ${min} à ${f.number(max)}`,
  openHands: 'Jeu ouvert',
  openHandsAbout: 'Toutes les mains sont visibles, des robots aussi',
  yourName: 'Ton nom',
  handSize: 'Dominos par joueur',
  playAgain: 'Rejouer après un double',
  doubles: {
    label: 'Les doubles',
    values: { branch: 'Tous à branches', spinner: 'Le premier à branches', line: 'Sans branches' },
  },
  draw: {
    label: 'La pioche',
    values: { 'until-playable': 'Jusqu’à pouvoir poser', one: 'Un seul domino', none: 'Pas de pioche' },
  },
  lead: {
    label: 'Qui commence',
    values: {
      'highest-double': 'Le plus gros double',
      free: 'Qui l’a, avec le domino de son choix',
      winner: 'Qui a fait domino',
      rotate: 'Chacun son tour',
    },
  },
  scoring: {
    label: 'Décompte',
    values: {
      'own-pips': 'Tes points comptent contre toi',
      'winner-takes': 'Le gagnant prend les points',
      fives: 'Les cinq',
    },
  },
  noPile: 'Tous les dominos sont distribués : il n’y a pas de pioche.',
  fivesNeedEnds: 'On ne peut pas compter les cinq si tous les doubles ont des branches.',
  badLink: (cause) => `Ce lien ne décrit pas une partie. ${cause}. Choisis-en une ici.`,
  badParameter: (key, given, choices) => `"${key}" doit valoir ${f.or(choices)}, pas ${given}`,

  recall: {
    lowWins: 'Le plus petit score gagne',
    highWins: 'Le plus gros score gagne',
    scoring: {
      'own-pips': (target) =>
        `Si tu perds la manche, les points restés dans ta main comptent contre toi. La partie finit quand quelqu’un atteint ${f.number(target)}.`,
      'winner-takes': (target) =>
        `Si tu gagnes la manche, tu marques les points restés chez tes adversaires. Le premier à ${f.number(target)} gagne.`,
      fives: (target) =>
        `Si les bouts font 5, 10, 15… tu marques cette somme. Le gagnant de la manche marque aussi les points des adversaires. Le premier à ${f.number(target)} gagne.`,
    },
    deal: ({ handSize, openHands }) =>
      `${handSize} dominos chacun${openHands ? ', visibles' : ''}. Pose-les sur un bout du même nombre, et finis le premier.`,
    teams: (partner) => `${partner} est ton partenaire : vous gagnez et perdez ensemble.`,
    doubles: {
      branch: 'Chaque double ouvre des branches de tous ses côtés.',
      spinner: 'Seul le premier double ouvre des branches, une fois ses deux longs côtés couverts.',
      line: 'La chaîne est une ligne à deux bouts.',
    },
    draw: {
      'until-playable': 'Rien à poser ? Pioche jusqu’à pouvoir poser.',
      one: 'Rien à poser ? Pioche une fois, puis pose ou boude.',
      none: 'Rien à poser ? Tu boudes : tu passes ton tour.',
    },
    lead: {
      'highest-double': 'Le plus gros double ouvre chaque manche.',
      free: 'Qui a le plus gros double commence, avec le domino de son choix.',
      winner: 'Le plus gros double ouvre. Ensuite, celui qui a fini le premier.',
      rotate: 'Chacun commence à son tour, avec le domino de son choix.',
    },
    playAgain: 'Après un double, rejoue si tu peux.',
  },
};
