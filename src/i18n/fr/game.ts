import type { GameMessages } from '../en/game';
import type { Who } from '../types';
import { f } from './formats';

/** A regular verb by its stem: "Tu pioches", "Chat pioche", "Nous gagnons", "Ils gagnent". */
function does({ name, you, isTeam }: Who, stem: string): string {
  if (isTeam) return you ? `Nous ${stem}ons` : `Ils ${stem}ent`;
  return you ? `Tu ${stem}es` : `${name} ${stem}e`;
}

/** "Pas de 6", "Ni 6 ni 1". */
const noneOf = (pips: readonly number[]): string => `${pips.length > 1 ? 'Ni' : 'Pas de'} ${pips.join(' ni ')}`;

/** The player comes last, as manners ask: "Chat et toi". */
const listed = (all: readonly Who[]): string =>
  f.and([...all.filter(({ you }) => !you).map(({ name }) => name), ...(all.some(({ you }) => you) ? ['toi'] : [])]);

const tiles = (count: number): string => f.count(count, 'domino', 'dominos');
const points = (count: number): string => f.count(count, 'point', 'points');

const awards: GameMessages['awards'] = {
  ownPips: { name: 'Points en main' },
  pipsTaken: { name: 'Points pris' },
  count: { name: 'Les cinq' },
  belowEntry: { name: 'Trop peu pour entrer' },
  round: { name: 'Manche gagnée' },
  sixLove: { name: 'Six love', call: 'Six love !' },
  wipe: { name: 'Bâtons effacés' },
  plainOut: { name: 'Batida simples', call: 'Simples !' },
  outOnDouble: { name: 'Batida de carroça', call: 'Carroça !' },
  outOnBothEnds: { name: 'Lá e lô', call: 'Lá e lô !' },
  outCrosswise: { name: 'Cruzada', call: 'Cruzada !' },
  carried: { name: 'Points en réserve' },
  fivesAndThrees: { name: 'Cinq et trois' },
  chip: { name: 'Dernier domino' },
  pastTarget: { name: 'Total dépassé' },
  capicua: { name: 'Capicúa', call: '¡Capicúa!' },
  chuchazo: { name: 'Chuchazo', call: '¡Chuchazo!' },
  openingPass: { name: 'Pase de salida', call: '¡Pase de salida!' },
  passAround: { name: 'Pase corrido', call: '¡Pase corrido!' },
  roundPrize: { name: 'Prime' },
};

export const game: GameMessages = {
  round: (round) => `Manche ${round}`,
  lowWins: (target) => `Reste sous ${f.number(target)}`,
  highWins: (target) => `En ${points(target)}`,
  exactly: (target) => `${f.number(target)} pile`,
  marksTo: (target) => `En ${f.count(target, 'victoire', 'victoires')}`,
  rulesInForce: 'Règles de cette partie',
  deal: 'Distribuer',
  allRules: 'Toutes les règles',
  menu: 'Menu',
  coach: 'Entraîneur',
  hint: 'Indice',
  thinking: 'Réflexion…',
  review: 'Analyse',
  toReview: 'Retour à l’analyse',
  soundOn: 'Son activé.',
  soundOff: 'Son coupé.',
  assisted: 'Avec aide',
  us: 'Nous',
  them: 'Eux',
  someone: 'Joueur',
  teamOf: (name) => `Équipe ${name}`,
  namesake: (name) => `${name} (toi)`,
  awards,

  table: {
    label: 'Table de jeu',
    describe: (count) => (count === 0 ? 'La table est vide.' : `${tiles(count)} sur la table.`),
    wholeTable: 'Voir toute la table',
    pile: (count) => `${tiles(count)} dans la pioche`,
    playedOut: (target) => `${f.number(target)} atteints : on finit la manche`,
    aside: (count) => `En réserve : ${f.number(count)}`,
    needs: (count) => `Il te faut ${f.number(count)} pile`,
    wouldPass: (count) => `${f.number(count)} dépasserait le total`,
    reserve: (count) => `${tiles(count)} qu’on ne pioche pas`,
    voidDeal: (who) => `${who.you ? 'Tu avais' : `${who.name} avait`} trop de doubles, alors on a redonné.`,
    outOfPlay: (count) => `${tiles(count)} hors jeu`,
    open: 'Bouts',
    openNumbers: (pips) => `Bouts libres : ${f.and(pips)}.`,
    count: (ends, total) => `Somme ${ends.length > 1 ? `${ends.join('+')} = ` : ''}${total}`,
    openEnd: (pip, tile) => `${pip} sur le ${tile}`,
    place: (tile, target, side) => `Poser le ${tile} contre le ${target}, ${side}`,
    lead: (tile) => `Ouvrir avec le ${tile}`,
    sides: { up: 'au-dessus', right: 'à droite', down: 'au-dessous', left: 'à gauche' },
    suggested: 'place conseillée',
  },

  seats: {
    label: 'Joueurs',
    describe: (name, score, count) => `${name} : ${score}, ${tiles(count)}`,
    partner: 'dans ton équipe',
    onTurn: 'doit jouer',
    knock: 'Boude',
    partnerTag: 'Partenaire',
    passed: (pips) => `a passé sur ${f.and(pips)}`,
  },

  hand: {
    label: 'Tes dominos',
    fits: (tile) => `${tile}, jouable`,
    sort: 'Trier tes dominos',
    order: (held) => `Nouvel ordre : ${held.join(' ; ')}.`,
    read: (held) => `Tu as ${tiles(held.length)} : ${held.join(' ; ')}.`,
  },

  prompt: {
    yourTurn: 'À toi de jouer',
    waitingFor: (name) => `${name} va jouer…`,
    leadAny: 'Tu commences : pose le domino de ton choix',
    leadDouble: (tile) => `Tu ouvres avec le plus gros double : ${tile}`,
    leadHeaviest: (tile) => `Aucun double : ton plus lourd ouvre, le ${tile}`,
    leadLowDouble: (tile) => `Tu ouvres avec le plus petit double : ${tile}`,
    leadLightest: (tile) => `Aucun double : ton plus léger ouvre, le ${tile}`,
    choosePlace: 'Touche une place sur la table',
    misfit: (tile, open) => `Le ${tile} n’a pas de ${f.or(open)}`,
    draw: (open) => `${noneOf(open)} : pioche`,
    pass: (open) => `${noneOf(open)} : boude (passe)`,
    mustPlay: 'Tu peux poser un domino : tu dois jouer',
    playAgain: 'Un double : rejoue',
  },

  log: {
    title: 'Coups de cette manche',
    empty: 'Aucun coup pour l’instant.',
    leads: (who, tile) => `${does(who, 'ouvr')} avec le ${tile}.`,
    joins: (who, tile, target) => `${does(who, 'pos')} le ${tile} contre le ${target}.`,
    draws: (who) => `${does(who, 'pioch')} un domino.`,
    drawsTile: (tile) => `Tu pioches le ${tile}.`,
    passes: (who) => `${does(who, 'boud')}.`,
    awarded: (award, points, side) => `${award} ${side.name} : ${f.signed(points)}.`,
    scored: (award, points, side) => `${side.name} : ${f.signed(points)} (${award.toLowerCase()}).`,
    takenBack: 'Ton dernier domino est revenu dans ta main.',
    dealt: (round, starter) => `Manche ${round}. ${does(starter, 'commenc')}.`,
  },

  summary: {
    label: 'Décompte de la manche',
    wins: (who) => `${does(who, 'gagn')} la manche`,
    tie: (sides) => `Égalité entre ${listed(sides)}`,
    allTie: 'Manche nulle',
    out: (who) => `${does(who, 'pos')} le dernier domino.`,
    blocked: (lightest, pips) =>
      `Jeu bloqué. La main la plus légère gagne : ${listed(lightest)}, avec ${pips}${lightest.length > 1 ? ' chacun' : ''}.`,
    blockedTeam: (lighter, heavier) => `Jeu bloqué. L’équipe la plus légère gagne, avec ${lighter} contre ${heavier}.`,
    blockedLevel: (pips) => `Jeu bloqué, à égalité avec ${points(pips)}.`,
    blockedByTiles: (sides, count, pips) =>
      `Jeu bloqué. Le moins de dominos gagne, puis le moins de points : ${f.and(sides.map(({ name }) => name))}, avec ${tiles(count)} et ${points(pips)}.`,
    putAside: (count) => `Un point est mis en réserve : la prochaine victoire en vaudra ${f.number(count)} de plus.`,
    notWritten: (entry) => `Moins de ${f.number(entry)} en étant à zéro : rien n’est noté`,
    lowLeadsNext: 'Le plus petit double ouvre la suivante.',
    wiped: 'Les bâtons sont effacés : tout le monde repart de zéro.',
    nobodyScores: 'Personne ne marque.',
    scoresNothing: 'Cela ne rapporte rien.',
    leadsNext: (who) => `${does(who, 'ouvr')} la suivante.`,
    topLeadsNext: 'Le plus gros double ouvre la suivante.',
    target: (who) => `${does(who, 'arriv')} au score visé.`,
    noTiles: 'Main vide',
    pips: points,
    adds: (added, total) => `${f.signed(added)}, total ${total}`,
    points,
    marks: (count) => f.count(count, 'bâton', 'bâtons'),
    stars: (count) => f.count(count, 'étoile', 'étoiles'),
    rounded: (sum) => `arrondi à ${sum}`,
    next: 'Suite',
    toStandings: 'Résultat',
  },

  standings: {
    wins: (who) => `${does(who, 'gagn')} la partie !`,
    shared: (sides) => `Victoire partagée entre ${sides[0]?.isTeam ? 'les deux équipes' : listed(sides)} !`,
    label: 'Classement',
    goat: (who) =>
      who.isTeam
        ? who.you
          ? 'Le bouc, c’est nous.'
          : 'Le bouc, c’est eux.'
        : `Le bouc, c’est ${who.you ? 'toi' : who.name}.`,
    rematch: 'Revanche',
  },

  sheet: {
    title: 'Feuille de marque',
    empty: 'Rien n’est encore noté. Chaque manche aura sa ligne.',
    only: (award) => `${award}, manche par manche`,
    round: 'Manche',
    total: 'Total',
    tie: 'Égalité',
    inPlay: 'En cours',
    keepOpen: 'La garder ouverte près de la table',
    putAway: 'Ranger la feuille de marque',
  },

  keys: {
    title: 'Clavier',
    names: { arrows: '← →', shiftArrows: 'Maj + ← →', enter: 'Entrée', escape: 'Échap' },
    arrows: 'Aller d’un domino, ou d’une place, à l’autre',
    shiftArrows: 'Déplacer un domino dans ta main',
    enter: 'Prendre un domino, ou le poser',
    escape: 'Reposer le domino pris',
    commands: {
      draw: 'Piocher ou bouder',
      hand: 'Lire tes dominos',
      ends: 'Lire les bouts libres',
      scores: 'Lire les scores',
      last: 'Lire les derniers coups',
      sort: 'Trier tes dominos',
      hint: 'Indice',
      coach: 'Entraîneur : le compteur, un coup annulé',
      rules: 'Règles de cette partie',
      sound: 'Mettre ou couper le son',
      closer: 'Voir de plus près',
      further: 'Voir de plus loin',
      whole: 'Voir toute la table',
      help: 'Ces touches',
    },
  },

  trouble: {
    title: 'Cette partie ne s’ouvre pas',
    missing: 'Elle n’est pas enregistrée dans ce navigateur. Elle a peut-être été supprimée.',
  },
  notCounted: (why) => `${why} : ne compte pas`,
  figures: 'Les chiffres',
};
