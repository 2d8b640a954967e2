import type { ExerciseMessages } from '../en/exercise';
import { capitalised } from '../intl';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'point', 'points');
const only = (isOnly: boolean): string => (isOnly ? 'seulement ' : '');

export const exercise: ExerciseMessages = {
  right: 'Bien vu !',
  goOn: 'À toi : continue.',
  titles: { missed: 'Le but est manqué.', shown: 'La réponse', met: 'But atteint !' },
  retry: 'Réessayer',
  reveal: 'Voir la réponse',
  otherPair: 'l’autre équipe',
  tile: (tile) => `le ${tile}`,
  tileOn: (tile, target) => `le ${tile} contre le ${target}`,

  goal: {
    told: (name, tile) => `${name} a reçu le ${tile}.`,
    winRound: 'Gagne la manche à coup sûr.',
    win: (margin) => `Gagne à coup sûr d’au moins ${points(margin)}.`,
    hold: 'Fais en sorte que la manche ne te coûte aucun point.',
    lose: (margin) => `Tu ne peux pas forcer le gain. Perds de ${points(margin)} au plus.`,
    gain: (gain, rival) => `À partir d’ici, marque à coup sûr au moins ${f.number(gain)} de plus que ${rival}.`,
    keepUp: (rival) => `À partir d’ici, marque à coup sûr autant que ${rival}.`,
    concede: (loss, rival) => `Limite la perte : à partir d’ici, cède au plus ${points(loss)} d’écart à ${rival}.`,
  },

  faults: {
    letsIn: (who, tile) => `laisse ${who.name} poser le ${tile} au lieu de bouder`,
    sheds: (who, tile) => `laisse ${who.name} se défaire du ${tile}`,
    stuck: (who, tile) => `${who.you ? 'te laisse' : `laisse ${who.name}`} avec le ${tile} en main`,
    shutsOut: (who, pips) => `${who.you ? 't’amène' : `amène ${who.name}`} à bouder, faute de ${f.or(pips)}`,
    paysCount: (who, count, tile) => `laisse ${who.name} marquer ${f.number(count)} avec le ${tile}`,
    paysBonus: (who, count, bonus) => `laisse ${who.name} gagner ${points(count)} ${bonus}`,
    forgoesCount: (count, best) =>
      count > 0
        ? `rapporte à ton camp ${points(count)} aux cinq au lieu de ${f.number(best)}`
        : `laisse filer ${points(best)} aux cinq`,
    forgoesBonus: (count, bonus) => `renonce à une prime de ${points(count)} ${bonus}`,
    risks: (who, tile) =>
      who.you
        ? `t’oblige à deviner, et le ${tile} tourne mal`
        : `laisse le choix à ${who.name}, qui peut poser le ${tile}`,
    short: 'ne suffit pas',
  },

  bonuses: {
    capicua: 'pour un dernier domino qui va aux deux bouts',
    chuchazo: 'pour finir avec le 0-0',
    openingPass: 'pour faire bouder dès l’ouverture',
    passAround: 'pour faire bouder toute la table',
  },

  outcome: {
    out: (who) => (who.you ? 'tu finis' : `${who.name} finit`),
    blocked: 'le jeu est bloqué',
    both: (how, score) => `${how}, et ${score}`,
    wonRound: 'tu gagnes la manche',
    lostRound: 'tu perds la manche',
    nothing: 'personne ne marque',
    won: (margin, isOnly) => `tu gagnes de ${only(isOnly)}${points(margin)}`,
    lost: (margin, isOnly) => `tu perds de ${only(isOnly)}${points(margin)}`,
    level: (rival) => `dans cette énigme tu marques autant que ${rival}`,
    gained: (gain, rival, isOnly) =>
      `dans cette énigme tu marques ${only(isOnly)}${f.number(gain)} de plus que ${rival}`,
    conceded: (loss, rival, isOnly) =>
      `dans cette énigme ${rival} marque ${only(isOnly)}${f.number(loss)} de plus que toi`,
  },

  why: {
    missed: (fault, outcome) => `${fault} : ${outcome}`,
    plain: (clause) => `${capitalised(clause)}.`,
    onThisDeal: (clause) => `Avec cette donne, ${clause}.`,
    key: (move) => `Pose ${move}.`,
    instead: (clause) => `Joué en premier, ${clause}.`,
    insteadElsewhere: (clause) => `Joué en premier avec une autre donne possible, ${clause}.`,
  },

  clues: {
    title: 'Ce que tu sais',
    unseen: 'Pas vus',
    unseenTiles: (tiles) => `Dominos que tu n’as pas vus : ${f.and(tiles)}.`,
    no: 'Sans',
    lacks: (name, pips) => `${name} n’a pas de ${f.or(pips)}.`,
    holds: (name, count) => `${name} a ${f.count(count, 'domino', 'dominos')} :`,
    holdsSome: (name, count) => `${name} a ${f.number(count)} de ceux-ci :`,
    notDealt: (tiles, lead) => `Personne n’a reçu le ${f.or(tiles)}, sinon le ${lead} n’aurait pas ouvert.`,
  },

  line: {
    label: 'La suite de la manche',
    back: 'Coup précédent',
    forward: 'Coup suivant',
  },
};
