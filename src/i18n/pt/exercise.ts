import type { ExerciseMessages } from '../en/exercise';
import { capitalised } from '../intl';
import { f, named, noneOf, points, tiles } from './formats';

const only = (isOnly: boolean): string => (isOnly ? 'apenas ' : '');

export const exercise: ExerciseMessages = {
  right: 'Certo!',
  goOn: 'Sua vez: continue.',
  titles: { missed: 'Assim o objetivo escapa.', shown: 'A resposta', met: 'Objetivo cumprido!' },
  retry: 'Tentar de novo',
  reveal: 'Ver a resposta',
  otherPair: 'a outra dupla',
  tile: (tile) => `o ${tile}`,
  tileOn: (tile, target) => `o ${tile} no ${target}`,
  goal: {
    told: (name, tile) => `${name} recebeu o ${tile}.`,
    winRound: 'Garanta a vitória na rodada.',
    win: (margin) => `Garanta a vitória por ${points(margin)} ou mais.`,
    hold: 'Garanta que a rodada não custe nenhum ponto.',
    lose: (margin) => `Não dá para forçar a vitória. Perca por ${points(margin)} no máximo.`,
    gain: (gain, rival) => `Daqui em diante, garanta ${points(gain)} a mais que ${rival}, no mínimo.`,
    keepUp: (rival) => `Daqui em diante, garanta tantos pontos quanto ${rival}.`,
    concede: (loss, rival) =>
      `Limite o prejuízo: daqui em diante, deixe ${rival} fazer no máximo ${points(loss)} a mais que você.`,
  },
  faults: {
    letsIn: (who, tile) => `deixa ${named(who)} jogar o ${tile} em vez de passar`,
    sheds: (who, tile) => `deixa ${named(who)} se livrar do ${tile}`,
    stuck: (who, tile) => `deixa ${named(who)} com o ${tile} preso na mão`,
    shutsOut: (who, pips) => `faz ${named(who)} passar, sem ${f.or(pips)} para jogar`,
    paysCount: (who, count, tile) => `deixa ${named(who)} marcar ${f.number(count)} com o ${tile}`,
    paysBonus: (who, count, bonus) => `deixa ${named(who)} ganhar ${points(count)} ${bonus}`,
    forgoesCount: (count, best) =>
      count > 0
        ? `rende ao seu lado ${points(count)} em cincos, em vez de ${f.number(best)}`
        : `deixa escapar ${points(best)} em cincos`,
    forgoesBonus: (count, bonus) => `abre mão de ${points(count)} ${bonus}`,
    risks: (who, tile) =>
      who.you
        ? `obriga você a adivinhar, e o ${tile} dá errado`
        : `deixa a escolha para ${who.name}, que pode jogar o ${tile}`,
    short: 'não basta',
  },
  bonuses: {
    capicua: 'por uma última pedra que serve nas duas pontas',
    chuchazo: 'por bater com o 0-0',
    openingPass: 'por um passe logo depois da saída',
    passAround: 'por fazer todo mundo passar',
  },
  outcome: {
    out: (who) => `${named(who)} bate`,
    blocked: 'o jogo fecha',
    both: (how, score) => `${how}, e ${score}`,
    wonRound: 'você ganha a rodada',
    lostRound: 'você perde a rodada',
    nothing: 'ninguém marca',
    won: (margin, isOnly) => `você ganha por ${only(isOnly)}${points(margin)}`,
    lost: (margin, isOnly) => `você perde por ${only(isOnly)}${points(margin)}`,
    level: (rival) => `neste desafio você marca o mesmo que ${rival}`,
    gained: (gain, rival, isOnly) => `neste desafio você marca ${only(isOnly)}${f.number(gain)} a mais que ${rival}`,
    conceded: (loss, rival, isOnly) => `neste desafio ${rival} marca ${only(isOnly)}${f.number(loss)} a mais que você`,
  },
  why: {
    missed: (fault, outcome) => `${fault}: ${outcome}`,
    plain: (clause) => `${capitalised(clause)}.`,
    onThisDeal: (clause) => `Se as pedras estiverem assim, ${clause}.`,
    key: (move) => `Jogue ${move}.`,
    instead: (clause) => `Já como primeira jogada, ${clause}.`,
    insteadElsewhere: (clause) => `Como primeira jogada, em outra distribuição possível, ${clause}.`,
  },
  clues: {
    title: 'O que você sabe',
    unseen: 'Não vistas',
    unseenTiles: (unseen) => `Pedras que você não viu: ${f.and(unseen)}.`,
    no: 'Sem',
    lacks: (name, pips) => `${name} não tem ${noneOf(pips)}.`,
    holds: (name, count) => `${name} tem ${tiles(count)}:`,
    holdsSome: (name, count) => `${name} tem ${f.number(count)} destas:`,
    notDealt: (higher, lead) => `Ninguém recebeu o ${noneOf(higher)}, senão a saída não seria o ${lead}.`,
  },
  line: { label: 'Como a rodada continua', back: 'Jogada anterior', forward: 'Próxima jogada' },
};
