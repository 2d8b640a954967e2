import { quoteValue, type Problem, type Refusal } from '../../engine';
import { capitalised } from '../intl';
import { f } from './formats';

const NO_DRAW = {
  'pile-empty': 'el pozo está vacío',
  'only-reserve': 'las últimas fichas del pozo no se roban',
  'no-drawing': 'con estas reglas no se roba',
  'drawn-already': 'con estas reglas se roba una sola vez por turno',
};

function cause(problem: Problem): string {
  switch (problem.code) {
    case 'empty':
      return 'está vacío';
    case 'too-large':
      return `supera el límite de ${problem.mebibytes} MiB`;
    case 'bad-encoding':
      return 'no es texto en UTF-8, ni en UTF-16 con marca de orden de bytes';
    case 'not-json':
      return 'no es JSON completo y válido';
    case 'not-a-match':
      return 'no es una partida de dominó ("format" debe ser "dominoes-match")';
    case 'bad-version':
      return '"version" debe ser el número 1';
    case 'newer-version':
      return `viene de una versión más reciente del juego (versión ${problem.version})`;
    case 'bad-field':
      return `"${problem.field}" debe ser ${problem.expected === 'list' ? 'una lista' : 'un objeto'}`;
    case 'too-many-rounds':
      return `supera el límite de ${f.number(problem.limit)} rondas`;
    case 'unknown-option':
      return `"${problem.key}" no es una opción de las reglas`;
    case 'option-out-of-range':
      return `"${problem.key}" debe ser un entero de ${problem.min} a ${f.number(problem.max)}${problem.under ? ` con este valor de "${problem.under}"` : ''}, ${problem.given === null ? 'y falta' : `no ${problem.given}`}`;
    case 'option-not-a-choice':
      return `"${problem.key}" debe ser ${f.or(problem.choices)}, no ${problem.given}`;
    case 'option-needs':
      return `con "${problem.key}": ${quoteValue(problem.value)}, "${problem.other}" debe ser ${f.or(problem.among.map(quoteValue))}, no ${quoteValue(problem.given)}`;
    case 'hand-count':
      return `el reparto tiene ${f.count(problem.count, 'mano', 'manos')}, no ${problem.expected}`;
    case 'hand-size':
      return `la mano ${problem.seat + 1} tiene ${f.count(problem.size, 'ficha', 'fichas')}, no ${problem.expected}`;
    case 'void-deal':
      return `la mano ${problem.seat + 1} tiene cinco dobles o más, así que el reparto es nulo`;
    case 'tile-twice':
      return `el ${problem.tile} está dos veces en el reparto`;
    case 'tiles-missing':
      return `en el reparto ${f.plural(problem.tiles.length, 'falta', 'faltan')} ${f.and(problem.tiles)}`;
    case 'no-such-tile':
      return `${problem.text} no es una ficha (van del 0-0 al ${problem.highest}-${problem.highest})`;
    case 'not-a-move':
      return `${problem.text} no es una jugada (escribe 6-3, 3-5@6-3, draw o pass)`;
    case 'round-unfinished':
      return 'la ronda no ha terminado, pero le sigue otra';
    case 'match-over':
      return 'la partida ya había terminado';
    case 'round-over':
      return 'la ronda ya terminó';
    case 'not-held':
      return `el jugador en turno (mano ${problem.seat + 1}) no tiene el ${problem.tile}`;
    case 'must-lead':
      return `hay que salir con la ficha más alta, el ${problem.tile}`;
    case 'not-on-table':
      return `el ${problem.tile} no está en la mesa`;
    case 'fits-no-end':
      return `el ${problem.written} no va en ninguna punta (abiertas: ${problem.open.join(', ')})`;
    case 'wrong-target':
      return `el ${problem.written} no va en ninguna punta del ${problem.target} (abiertas en otras fichas: ${problem.open.join(', ')})`;
    case 'must-place':
      return `el ${problem.tile} se puede jugar, así que el jugador no puede ${problem.instead === 'draw' ? 'robar' : 'pasar'}`;
    case 'must-draw':
      return `el pozo aún tiene ${f.count(problem.pile, 'ficha', 'fichas')}, así que el jugador debe robar y no puede pasar`;
    case 'cannot-draw':
      return `${NO_DRAW[problem.why]}, así que el jugador debe pasar`;
  }
}

export function describeRefusal(refusal: Refusal): string {
  if (refusal.round === undefined) return capitalised(cause(refusal));
  return `Ronda ${refusal.round}${refusal.move === undefined ? '' : `, jugada ${refusal.move}`}: ${cause(refusal)}`;
}
