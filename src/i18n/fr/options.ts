import { scoresInStars, type Rules } from '../../engine';
import { isFemale } from '../../progress/families';
import type { OptionsMessages } from '../en/options';
import type { Brief, Recall } from '../types';
import { f } from './formats';

const DOUBLES = {
  branch: 'Chaque double ouvre des branches de tous ses côtés.',
  spinner: 'Seul le premier double ouvre des branches, une fois ses deux longs côtés couverts.',
  line: 'La chaîne est une ligne à deux bouts.',
};

const DRAW = {
  'until-playable': 'Rien à poser ? Pioche jusqu’à pouvoir poser.',
  one: 'Rien à poser ? Pioche une fois, puis pose ou boude.',
  none: 'Rien à poser ? Tu boudes : tu passes ton tour.',
};

function leadOf({ lead, top, love }: Rules): string {
  const double = top === 'highest' ? 'plus gros double' : 'plus petit double';
  return {
    'highest-double': `Le ${double} ouvre chaque manche.`,
    free: `Qui a le ${double} commence, avec le domino de son choix.`,
    winner: `Qui a fini ouvre la manche suivante. Au début et après un blocage, c’est le ${double}.`,
    rotate: 'Chacun commence à son tour, avec le domino de son choix.',
    'round-winner': `Qui gagne la manche ouvre la suivante. Au début et après une égalité${love ? ' ou un effacement' : ''}, c’est le ${double}.`,
    next: `Le ${double} ouvre. Ensuite, chacun à son tour, avec le domino de son choix.`,
  }[lead];
}

const PIPS_TAKEN = {
  others: 'les points restés chez tes adversaires',
  all: 'les points restés dans toutes les mains',
  difference: 'les points de tes adversaires, moins ceux de ton camp',
};

function blockOf({ block, teams, scoring }: Rules): string {
  const pips =
    block === 'lightest-hand' ? 'la main la plus légère fait gagner son équipe' : 'l’équipe la plus légère gagne';
  const winner =
    block === 'fewest-tiles'
      ? 'le moins de dominos gagne, puis le moins de points'
      : teams
        ? pips
        : 'la main la plus légère gagne';
  if (scoring === 'fives-and-threes') return 'Un blocage finit la manche, et ne vaut rien.';
  return `Si le jeu est bloqué, ${winner}. À égalité, ${scoring === 'own-pips' ? 'ceux-là n’ajoutent rien' : 'personne ne marque'}.`;
}

const brief: Brief = {
  scoring: ({ scoring, target, teams }) =>
    ({
      'own-pips': `Qui perd ajoute les points de sa main. On s’arrête à ${f.number(target)}.`,
      'winner-takes': `Qui gagne marque les points restés en main. La manche qui mène un camp à ${f.number(target)} est la dernière.`,
      fives: `Marque quand les bouts font 5, 10, 15… Premier à ${f.number(target)}.`,
      rounds: `${teams ? 'La première équipe' : 'Le premier'} à ${f.number(target)} gagne.`,
      'fives-and-threes': 'Additionne les bouts. Si la somme se divise par cinq ou par trois, marque le quotient.',
    })[scoring],
  partner: (name) => `${name} est ${isFemale(name) ? 'ta' : 'ton'} partenaire.`,
  extras: (names) => `En plus : ${f.and(names)}.`,
};

const recall: Recall = {
  scoring(rules) {
    const { scoring, target } = rules;
    const first = `Le premier à ${f.number(target)} gagne.`;
    return {
      'own-pips': `Si tu perds la manche, les points restés dans ${rules.teams ? 'ton équipe' : 'ta main'} comptent contre toi. La partie finit quand quelqu’un atteint ${f.number(target)}.`,
      'winner-takes': `Si tu gagnes la manche, tu marques ${PIPS_TAKEN[rules.collect]}. La manche où un camp atteint ${f.number(target)} va à son terme, puis le plus haut total gagne.`,
      'fives-and-threes': `Additionne les bouts ; un double compte ses deux moitiés. Si la somme se divise par cinq ou par trois, marque le quotient : 9 vaut 3, et 15 vaut 8. Finir vaut 1 de plus. Ce qui dépasserait ${f.number(target)} est nul.`,
      fives: `Si les bouts font 5, 10, 15… tu marques cette somme. Un double compte ses deux moitiés, tant qu’un long côté est libre, puis plus rien. ${first}`,
      rounds: `Si tu gagnes la manche, tu marques ${scoresInStars(rules) ? 'une étoile' : 'un bâton'}. ${first}`,
    }[scoring];
  },
  collect: (rules) =>
    `Si tu gagnes la manche, tu marques aussi ${PIPS_TAKEN[rules.collect]}, arrondis au multiple de cinq le plus proche.`,
  entry: ({ entry, scoring }) =>
    scoring === 'fives'
      ? `Ta première marque doit faire ${f.number(entry)} ou plus.`
      : `Tant que tu es à zéro, moins de ${f.number(entry)} points ne sont pas notés.`,
  love: () => 'Six love : si le dernier camp encore à zéro gagne, tous les bâtons sont effacés.',
  loneBlank: ({ loneBlank }) => `Resté seul en main, le 0-0 compte ${f.number(loneBlank)} points.`,
  finishes: () => 'Finir vaut 2 avec un double, 3 à deux bouts différents, et 4 avec un double aux deux bouts.',
  carry: () => 'Un blocage à égalité met un point en réserve pour le gagnant suivant.',
  redeal: () => 'Cinq doubles dans une main, et on redonne.',
  reserve: ({ reserve }) => `On ne pioche jamais ${reserve > 1 ? 'les deux derniers dominos' : 'le dernier domino'}.`,
  top: () => 'Le 1-1 est le plus petit double, et le 0-0 vient en dernier.',
  capicua: ({ capicua }) => `Capicúa, ${capicua} : finir avec un domino qui va à deux bouts différents.`,
  chuchazo: ({ chuchazo }) => `Chuchazo, ${chuchazo} : finir avec le 0-0.`,
  openingPass: ({ openingPass: points }) =>
    `Pase de salida, ${points} : le suivant boude sur ton ouverture. ${2 * points} si ce n’est pas un double.`,
  passAround: ({ passAround }) => `Pase corrido, ${passAround} : tous les autres boudent sur ton domino.`,
  roundPrizes: () => 'Les quatre premières manches ont des primes de 100, 75, 50 et 25.',
  teams: (_, partner) =>
    `${partner} est ${isFemale(partner) ? 'ta' : 'ton'} partenaire : vous gagnez et perdez ensemble.`,
  set: () => 'Le double-neuf : 55 dominos, du 0-0 au 9-9.',
  handSize: ({ handSize, openHands }) =>
    `${handSize} dominos chacun${openHands ? ', visibles' : ''}. Pose-les sur un bout du même nombre, et finis le premier.`,
  doubles: ({ doubles }) => DOUBLES[doubles],
  playAgain: () => 'Après un double, rejoue si tu peux.',
  draw: ({ draw }) => DRAW[draw],
  block: blockOf,
  lead: leadOf,
  firstLead: () => 'Cette première manche est ouverte par la même main qu’avant, avec le domino de son choix.',
};

export const options: OptionsMessages = {
  game: 'À quels dominos joues-tu ?',
  groups: {
    first: 'Pour toi',
    classic: 'Le classique',
    club: 'Amérique latine et Antilles',
    europe: 'Russie et Grande-Bretagne',
    world: 'Joués partout',
    beginners: 'Pour les enfants et les débutants',
  },
  tableSettings: 'Joueurs et niveau',
  long: 'Partie longue : elle peut durer des dizaines de manches. Tu peux la reprendre quand tu veux.',
  myTable: {
    name: 'Ma table',
    about: 'Garde les règles ci-dessus, et elles seront en tête de liste.',
    keep: 'Garder comme Ma table',
    replace: 'Remplacer Ma table',
    kept: 'Gardée comme Ma table.',
    undo: 'Gardée. Annuler',
    forget: 'Oublier Ma table',
    unforget: 'Oubliée. Annuler',
    spares: 'Dans tes sauvegardes',
    use: (rules) => `En faire Ma table : ${rules}`,
    share: 'Partager Ma table',
    shareAbout: 'Qui ouvre ce lien joue avec tes règles, et peut les garder.',
  },
  presets: {
    classic: { name: 'Classique', about: 'Chaque double ouvre des branches. Le plus petit score gagne.' },
    'classic-2v2': { name: 'Classique à 2 contre 2', about: 'Le classique, avec un partenaire en face.' },
    'first-steps': { name: 'Premiers pas', about: 'Un classique court, toutes mains visibles.' },
    draw: { name: 'Pioche', about: 'Une seule ligne à deux bouts. Le plus gros score gagne.' },
    block: { name: 'Sans pioche', about: 'Une seule ligne, sans piocher. Le plus gros score gagne.' },
    partners: { name: 'En équipes', about: 'Deux contre deux sur une ligne. Le plus gros score gagne.' },
    'all-fives': { name: 'Cinq partout', about: 'Marque quand les bouts font 5, 10, 15…' },
    stars: { name: 'Étoiles', about: 'Une étoile par manche gagnée, jusqu’à trois. Rien à additionner.' },
    dominican: { name: 'Dominicain', about: 'En équipes, en 200 points. Capicúa et passes rapportent 25.' },
    'puerto-rican': { name: 'Portoricain', about: 'En équipes, en 500 points, avec primes, capicúa et chuchazo.' },
    venezuelan: { name: 'Vénézuélien', about: 'En équipes, en 100 points. L’ouverture fait le tour de la table.' },
    cuban: { name: 'Cubain', about: 'En équipes, avec le double-neuf : dix dominos chacun.' },
    jamaican: { name: 'Jamaïcain', about: 'En équipes. Six manches de suite : six love.' },
    'cut-throat': { name: 'Cut-throat', about: 'Quatre joueurs, chacun pour soi. Le premier à six manches.' },
    brazilian: { name: 'Brésilien', about: 'En équipes, en 6 points. Finir en vaut jusqu’à 4.' },
    kozel: { name: 'Kozel', about: 'En équipes, à la russe. À 101, on est le bouc.' },
    'fives-and-threes': { name: 'Cinq et trois', about: 'Le jeu des pubs : arrive à 61 pile.' },
  },
  houseRules: 'Règles maison',
  houseRulesAbout: 'Chaque table a les siennes. Seules celles qui vont avec ce jeu sont montrées.',
  topics: { deal: 'La donne et l’ouverture', play: 'Le jeu', score: 'La marque', bonus: 'Les primes' },
  openHands: 'jeu ouvert',
  playerCount: (players) => f.count(players, 'joueur', 'joueurs'),
  mixedLevels: 'Niveaux variés',
  off: 'Non',
  otherTarget: 'Autre',
  otherTargetLabel: 'Ton propre objectif',
  targetRange: (min, max) => `Un nombre entier de ${min} à ${f.number(max)}`,
  yourName: 'Ton nom',
  badLink: (cause) => `Ce lien ne décrit pas une partie. ${cause}. Choisis-en une ici.`,
  badParameter: (key, given, choices) => `"${key}" doit valoir ${f.or(choices)}, pas ${given}`,

  lowWins: 'Le plus petit score gagne',
  highWins: 'Le plus gros score gagne',
  exactWins: (target) => `${f.number(target)} pile gagne`,
  allOfThem: 'Toutes les règles de cette partie',
  brief,
  marksWin: 'Un bâton par manche',
  starsWin: 'Une étoile par manche',
  recall,
};
