import type { ExerciseMessages } from '../en/exercise';
import { capitalised } from '../intl';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'punto', 'puntos');
const only = (isOnly: boolean): string => (isOnly ? 'solo ' : '');

export const exercise: ExerciseMessages = {
  right: '¡Bien!',
  goOn: 'Te toca: sigue.',
  titles: { missed: 'Así no se logra.', shown: 'La respuesta', met: '¡Objetivo cumplido!' },
  retry: 'Otra vez',
  reveal: 'Ver la respuesta',
  otherPair: 'la otra pareja',
  tile: (tile) => `el ${tile}`,
  tileOn: (tile, target) => `el ${tile} junto al ${target}`,

  goal: {
    told: (name, tile) => `A ${name} le tocó el ${tile}.`,
    winRound: 'Asegúrate de ganar la ronda.',
    win: (margin) => `Asegúrate de ganar por ${points(margin)} o más.`,
    hold: 'Asegúrate de que la ronda no te cueste puntos.',
    lose: (margin) => `No puedes forzar la victoria. Pierde por ${points(margin)} como mucho.`,
    gain: (gain, rival) => `Desde aquí, asegúrate de anotar al menos ${f.number(gain)} más que ${rival}.`,
    keepUp: (rival) => `Desde aquí, asegúrate de anotar tanto como ${rival}.`,
    concede: (loss, rival) => `Limita la pérdida: desde aquí, que ${rival} te saque ${f.number(loss)} como mucho.`,
  },

  faults: {
    letsIn: (who, tile) => `deja que ${who.name} juegue el ${tile} en vez de pasar`,
    sheds: (who, tile) => `deja que ${who.name} se libre del ${tile}`,
    stuck: (who, tile) => `${who.you ? 'te deja' : `deja a ${who.name}`} con el ${tile} en la mano`,
    shutsOut: (who, pips) => `lleva a que ${who.you ? 'pases' : `${who.name} pase`}, por no tener ${f.or(pips)}`,
    paysCount: (who, count, tile) => `deja que ${who.name} anote ${f.number(count)} con el ${tile}`,
    paysBonus: (who, count, bonus) => `deja que ${who.name} gane ${points(count)} ${bonus}`,
    forgoesCount: (count, best) =>
      count > 0
        ? `da a tu lado ${points(count)} en cincos en vez de ${f.number(best)}`
        : `deja escapar ${points(best)} en cincos`,
    forgoesBonus: (count, bonus) => `renuncia a ${points(count)} ${bonus}`,
    risks: (who, tile) =>
      who.you
        ? `te obliga a adivinar, y el ${tile} sale mal`
        : `deja la elección a ${who.name}, que puede jugar el ${tile}`,
    short: 'no basta',
  },

  bonuses: {
    capicua: 'por acabar con una ficha que va en las dos puntas',
    chuchazo: 'por acabar con el 0-0',
    openingPass: 'por un pase tras la salida',
    passAround: 'por hacer pasar a todos',
  },

  outcome: {
    out: (who) => (who.you ? 'acabas tú' : `acaba ${who.name}`),
    blocked: 'el juego se tranca',
    both: (how, score) => `${how} y ${score}`,
    wonRound: 'ganas la ronda',
    lostRound: 'pierdes la ronda',
    nothing: 'nadie anota',
    won: (margin, isOnly) => `ganas por ${only(isOnly)}${points(margin)}`,
    lost: (margin, isOnly) => `pierdes por ${only(isOnly)}${points(margin)}`,
    level: (rival) => `en este reto anotas lo mismo que ${rival}`,
    gained: (gain, rival, isOnly) => `en este reto anotas ${only(isOnly)}${f.number(gain)} más que ${rival}`,
    conceded: (loss, rival, isOnly) => `en este reto ${rival} te saca ${only(isOnly)}${f.number(loss)}`,
  },

  why: {
    missed: (fault, outcome) => `${fault}: ${outcome}`,
    plain: (clause) => `${capitalised(clause)}.`,
    onThisDeal: (clause) => `Con este reparto, ${clause}.`,
    key: (move) => `Juega ${move}.`,
    instead: (clause) => `Como primera jugada, ${clause}.`,
    insteadElsewhere: (clause) => `Como primera jugada y con otro reparto posible, ${clause}.`,
  },

  clues: {
    title: 'Lo que sabes',
    unseen: 'Sin ver',
    unseenTiles: (tiles) => `Fichas que no has visto: ${f.and(tiles)}.`,
    no: 'Sin',
    lacks: (name, pips) => `${name} no tiene ${f.or(pips)}.`,
    holds: (name, count) => `${name} tiene ${f.count(count, 'ficha', 'fichas')}:`,
    holdsSome: (name, count) => `${name} tiene ${f.number(count)} de estas:`,
    notDealt: (tiles, lead) => `A nadie le tocó el ${f.or(tiles)}, o no habría salido el ${lead}.`,
  },

  line: {
    label: 'Cómo sigue la ronda',
    back: 'Jugada anterior',
    forward: 'Jugada siguiente',
  },
};
