import { quoteValue, type Problem, type Refusal } from '../../engine';
import { capitalised } from '../intl';
import { f, tiles } from './formats';

const NO_DRAW = {
  'pile-empty': 'o monte está vazio',
  'only-reserve': 'as últimas pedras do monte não se compram',
  'no-drawing': 'estas regras não têm compra',
  'drawn-already': 'estas regras permitem uma compra por vez',
};

function cause(problem: Problem): string {
  switch (problem.code) {
    case 'empty':
      return 'está vazio';
    case 'too-large':
      return `passa do limite de ${problem.mebibytes} MiB`;
    case 'bad-encoding':
      return 'não é texto em UTF-8, nem em UTF-16 com marca de ordem de bytes';
    case 'not-json':
      return 'não é um JSON completo e válido';
    case 'not-a-match':
      return 'não é uma partida de dominó ("format" deve ser "dominoes-match")';
    case 'bad-version':
      return '"version" deve ser o número 1';
    case 'newer-version':
      return `foi feito por uma versão mais nova do Dominó (versão ${problem.version})`;
    case 'bad-field':
      return `"${problem.field}" deve ser ${problem.expected === 'list' ? 'uma lista' : 'um objeto'}`;
    case 'too-many-rounds':
      return `passa do limite de ${f.number(problem.limit)} rodadas`;
    case 'unknown-option':
      return `"${problem.key}" não é uma opção das regras`;
    case 'option-out-of-range':
      return `"${problem.key}" deve ser um número inteiro de ${problem.min} a ${f.number(problem.max)}${problem.under ? ` com este valor de "${problem.under}"` : ''}, ${problem.given === null ? 'e está faltando' : `não ${problem.given}`}`;
    case 'option-not-a-choice':
      return `"${problem.key}" deve ser ${f.or(problem.choices)}, não ${problem.given}`;
    case 'option-needs': {
      const option =
        typeof problem.value === 'boolean' ? `"${problem.key}"` : `"${problem.key}" ${quoteValue(problem.value)}`;
      return `${option} exige "${problem.other}" ${f.or(problem.among.map(quoteValue))}, não ${quoteValue(problem.given)}`;
    }
    case 'hand-count':
      return `a distribuição tem ${f.count(problem.count, 'mão', 'mãos')}, não ${problem.expected}`;
    case 'hand-size':
      return `a mão ${problem.seat + 1} tem ${tiles(problem.size)}, não ${problem.expected}`;
    case 'void-deal':
      return `a mão ${problem.seat + 1} tem cinco carroças ou mais, então a distribuição é nula`;
    case 'tile-twice':
      return `o ${problem.tile} aparece duas vezes na distribuição`;
    case 'tiles-missing':
      return `${f.plural(problem.tiles.length, 'falta', 'faltam')} ${f.and(problem.tiles)} na distribuição`;
    case 'no-such-tile':
      return `${problem.text} não é uma pedra (elas vão de 0-0 a ${problem.highest}-${problem.highest})`;
    case 'not-a-move':
      return `${problem.text} não é uma jogada (escreva 6-3, 3-5@6-3, draw ou pass)`;
    case 'round-unfinished':
      return 'a rodada não terminou, mas vem outra depois dela';
    case 'match-over':
      return 'a partida já tinha terminado';
    case 'round-over':
      return 'a rodada já terminou';
    case 'not-held':
      return `quem está na vez (mão ${problem.seat + 1}) não tem o ${problem.tile}`;
    case 'must-lead':
      return `a saída tem de ser o ${problem.tile}`;
    case 'not-on-table':
      return `o ${problem.tile} não está na mesa`;
    case 'fits-no-end':
      return `o ${problem.written} não serve em nenhuma ponta (pontas: ${problem.open.join(', ')})`;
    case 'wrong-target':
      return `o ${problem.written} não serve em nenhuma ponta do ${problem.target} (outras pontas: ${problem.open.join(', ')})`;
    case 'must-place':
      return `o ${problem.tile} serve, então é preciso jogar e não se pode ${problem.instead === 'draw' ? 'comprar' : 'passar'}`;
    case 'must-draw':
      return `o monte ainda tem ${tiles(problem.pile)}, então é preciso comprar e não se pode passar`;
    case 'cannot-draw':
      return `${NO_DRAW[problem.why]}, então é preciso passar e não se pode comprar`;
  }
}

export function describeRefusal(refusal: Refusal): string {
  const text = cause(refusal);
  if (refusal.round === undefined) return capitalised(text);
  return `Rodada ${refusal.round}${refusal.move === undefined ? '' : `, jogada ${refusal.move}`}: ${text}`;
}
