import type { ExerciseMessages } from '../en/exercise';
import { capitalised } from '../intl';
import { acts, f, noneOf, points, tiles } from './formats';

const only = (isOnly: boolean): string => (isOnly ? 'всего ' : '');

export const exercise: ExerciseMessages = {
  right: 'Верно!',
  goOn: 'Ваш ход: играйте дальше.',
  titles: { missed: 'Так цели не достичь.', shown: 'Ответ', met: 'Цель достигнута!' },
  retry: 'Ещё раз',
  reveal: 'Показать ответ',
  otherPair: 'другая пара',
  tile: (tile) => `ход ${tile}`,
  tileOn: (tile, target) => `ход ${tile} к ${target}`,
  goal: {
    told: (name, tile) => `${name} получает при раздаче ${tile}.`,
    winRound: 'Выиграйте кон наверняка.',
    win: (margin) => `Выиграйте наверняка, с разницей хотя бы в ${points(margin)}.`,
    hold: 'Сыграйте так, чтобы кон не стоил вам ни очка.',
    lose: (margin) => `Верной победы нет. Проиграйте самое большее ${points(margin)}.`,
    gain: (gain, rival) => `С этого хода наберите хотя бы на ${f.number(gain)} больше, чем ${rival}.`,
    keepUp: (rival) => `С этого хода наберите не меньше, чем ${rival}.`,
    concede: (loss, rival) =>
      `Уменьшите потери: пусть с этого хода ${rival} обгонит вас не больше чем на ${f.number(loss)}.`,
  },
  faults: {
    letsIn: (who, tile) => `ведёт к тому, что ${acts(who, 'ставите', 'ставит')} ${tile} вместо паса`,
    sheds: (who, tile) => `ведёт к тому, что ${acts(who, 'сбрасываете', 'сбрасывает')} ${tile}`,
    stuck: (who, tile) => `ведёт к тому, что ${acts(who, 'остаётесь', 'остаётся')} с костью ${tile}`,
    shutsOut: (who, pips) => `ведёт к тому, что ${acts(who, 'пасуете', 'пасует')}: нет ${noneOf(pips)}`,
    paysCount: (who, count, tile) =>
      `ведёт к тому, что ${acts(who, 'набираете', 'набирает')} ${f.number(count)} костью ${tile}`,
    paysBonus: (who, count, bonus) =>
      `ведёт к тому, что ${acts(who, 'получаете', 'получает')} ${points(count)} ${bonus}`,
    forgoesCount: (count, best) =>
      count > 0
        ? `приносит вашей стороне на пятёрках ${points(count)} вместо ${f.number(best)}`
        : `упускает ${points(best)} на пятёрках`,
    forgoesBonus: (count, bonus) => `упускает ${points(count)} ${bonus}`,
    risks: (who, tile) =>
      who.you
        ? `заставляет вас гадать, и ${tile} оказывается ошибкой`
        : `отдаёт выбор другому: ${who.name} может поставить ${tile}`,
    short: 'цели не достигает',
  },
  bonuses: {
    capicua: 'за последнюю кость, подходящую к обоим концам',
    chuchazo: 'за выход костью 0-0',
    openingPass: 'за пас сразу после захода',
    passAround: 'за то, что спасовали все',
  },
  outcome: {
    out: (who) => acts(who, 'выходите', 'выходит'),
    blocked: 'получается рыба',
    both: (how, score) => `${how}, и ${score}`,
    wonRound: 'вы выигрываете кон',
    lostRound: 'вы проигрываете кон',
    nothing: 'никто не получает очков',
    won: (margin, isOnly) => `вы выигрываете ${only(isOnly)}${points(margin)}`,
    lost: (margin, isOnly) => `вы проигрываете ${only(isOnly)}${points(margin)}`,
    level: (rival) => `в этой задаче вы набираете столько же, сколько ${rival}`,
    gained: (gain, rival, isOnly) =>
      `в этой задаче вы набираете ${only(isOnly)}на ${f.number(gain)} больше, чем ${rival}`,
    conceded: (loss, rival, isOnly) => `в этой задаче ${rival} обгоняет вас ${only(isOnly)}на ${f.number(loss)}`,
  },
  why: {
    missed: (fault, outcome) => `${fault}: ${outcome}`,
    plain: (clause) => `${capitalised(clause)}.`,
    onThisDeal: (clause) => `Если кости лежат так, ${clause}.`,
    key: (move) => `Сделайте ${move}.`,
    instead: (clause) => `А если начать иначе, ${clause}.`,
    insteadElsewhere: (clause) => `Если начать иначе, то при другом возможном раскладе ${clause}.`,
  },
  clues: {
    title: 'Что вам известно',
    unseen: 'Не видно',
    unseenTiles: (unseen) => `Кости, которых вы не видели: ${f.and(unseen)}.`,
    no: 'Нет',
    lacks: (name, pips) => `${name}: нет ${noneOf(pips)}.`,
    holds: (name, count) => `${name} держит ${tiles(count)}:`,
    holdsSome: (name, count) => `${name} держит ${f.number(count)} из этих:`,
    notDealt: (higher, lead) => `Никому не сдали ${f.or(higher)}, иначе заход был бы не с ${lead}.`,
  },
  line: { label: 'Как идёт кон дальше', back: 'Ход назад', forward: 'Следующий ход' },
};
