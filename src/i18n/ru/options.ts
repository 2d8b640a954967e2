import { scoresInStars, type Rules } from '../../engine';
import { isFemale } from '../../progress/families';
import type { OptionsMessages } from '../en/options';
import type { Brief, Recall } from '../types';
import { f, points, tiles } from './formats';

const DOUBLES = {
  branch: 'От каждого дубля идут ветки во все стороны.',
  spinner: 'Ветвится только первый дубль, когда закрыты обе его длинные стороны.',
  line: 'Цепочка — одна линия с двумя концами.',
};

const DRAW = {
  'until-playable': 'Нечем ходить? Берите из базара до подходящей кости.',
  one: 'Нечем ходить? Возьмите одну кость и поставьте её или пасуйте.',
  none: 'Нечем ходить? Пасуйте.',
};

function leadOf({ lead, top, love }: Rules): string {
  const double = `${top === 'highest' ? 'старший' : 'младший'} дубль`;
  return {
    'highest-double': `В каждом коне заходит ${double}.`,
    free: `У кого ${double}, тот заходит любой костью.`,
    winner: `Заходит тот, кто вышел. В начале и после рыбы — ${double}.`,
    rotate: 'Заходят по очереди, любой костью.',
    'round-winner': `Заходит победитель прошлого кона. В начале и после ничьей${love ? ' или сгоревшего счёта' : ''} — ${double}.`,
    next: `Заходит ${double}. В следующих конах — по очереди, любой костью.`,
  }[lead];
}

const PIPS_TAKEN = {
  others: 'очки, оставшиеся у соперников',
  all: 'очки, оставшиеся на всех руках',
  difference: 'очки соперников за вычетом очков своей стороны',
};

function blockOf({ block, teams, scoring }: Rules): string {
  const pips = block === 'lightest-hand' ? 'пара, у которой самая лёгкая рука' : 'пара, у которой меньше очков';
  const winner =
    block === 'fewest-tiles' ? 'тот, у кого меньше костей, а затем очков' : teams ? pips : 'тот, у кого меньше очков';
  if (scoring === 'fives-and-threes') return 'Рыба заканчивает кон и очков не даёт.';
  return `Рыбу выигрывает ${winner}. ${scoring === 'own-pips' ? 'Сыгравшие вничью ничего не пишут' : 'При ничьей очков не получает никто'}.`;
}

const brief: Brief = {
  scoring: ({ scoring, target, teams }) =>
    ({
      'own-pips': `Проигравшие пишут себе свои очки. Игра до ${f.number(target)}.`,
      'winner-takes': `Победитель берёт очки с рук. Конец — после кона, где набрано ${f.number(target)}.`,
      fives: `Очки дают за сумму концов 5, 10, 15… Игра до ${f.number(target)}.`,
      rounds: `Побеждает ${teams ? 'пара, первой набравшая' : 'тот, кто первым наберёт'} ${f.number(target)}.`,
      'fives-and-threes': 'Если сумма концов делится на пять или на три, вы получаете частное.',
    })[scoring],
  partner: (name) => `${name} — ${isFemale(name) ? 'ваша напарница' : 'ваш напарник'}.`,
  extras: (names) => `А ещё: ${f.and(names)}.`,
};

const recall: Recall = {
  scoring(rules) {
    const { scoring, target } = rules;
    const first = `Побеждает тот, кто первым наберёт ${f.number(target)}.`;
    return {
      'own-pips': `Проиграли кон — пишете себе очки, оставшиеся ${rules.teams ? 'у вашей пары' : 'у вас на руках'}. Партия кончается, когда кто-то наберёт ${f.number(target)}.`,
      'winner-takes': `Выиграли кон — получаете ${PIPS_TAKEN[rules.collect]}. Кон, в котором сторона набрала ${f.number(target)}, доигрывают, и побеждает наибольшая сумма.`,
      'fives-and-threes': `Вы получаете пятую часть суммы концов, если она делится на пять, треть, если на три, и 1 за выход. Очки, с которыми вышло бы больше ${f.number(target)}, не считаются.`,
      fives: `Доведите сумму концов до 5, 10, 15… и получите её. У дубля считаются обе половины, пока не закрыты обе длинные стороны, а потом ничего. ${first}`,
      rounds: `Выиграли кон — получаете ${scoresInStars(rules) ? 'звезду' : 'очко'}. ${first}`,
    }[scoring];
  },
  collect: (rules) => `Выиграли кон — получаете ещё и ${PIPS_TAKEN[rules.collect]}, с округлением до пяти.`,
  entry: ({ entry, scoring }) =>
    scoring === 'fives'
      ? `Первая запись должна быть не меньше ${f.number(entry)}.`
      : `Пока у вас ноль, меньше ${f.number(entry)} не пишется.`,
  love: () => 'Шесть — ноль: если кон выигрывает последняя сторона с нулём, весь счёт сгорает.',
  loneBlank: ({ loneBlank }) => `Если осталась одна 0-0, она стоит ${points(loneBlank)}.`,
  finishes: () => 'Выход дублем стоит 2, на два разных конца — 3, дублем на оба — 4.',
  carry: () => 'При ничейной рыбе очко откладывается следующему победителю.',
  redeal: () => 'Пять дублей на одной руке — пересдача.',
  reserve: ({ reserve }) => `${reserve > 1 ? 'Две последние кости' : 'Последнюю кость'} из базара не берут.`,
  top: () => 'Младший дубль — 1-1, а 0-0 идёт последним.',
  capicua: ({ capicua }) => `Капикуа, ${capicua}: выход костью, подходящей к двум разным концам.`,
  chuchazo: ({ chuchazo }) => `Чучасо, ${chuchazo}: выход костью 0-0.`,
  openingPass: ({ openingPass }) =>
    `Пас с захода, ${openingPass}: следующий игрок пасует на ваш заход. ${2 * openingPass}, если это не дубль.`,
  passAround: ({ passAround }) => `Пас по кругу, ${passAround}: на вашу кость пасуют все остальные.`,
  roundPrizes: () => 'За первые четыре кона дают призы: 100, 75, 50 и 25.',
  teams: (_, partner) => `${partner} играет в паре с вами: победы и поражения у вас общие.`,
  set: () => 'Набор до девяток: 55 костей, от 0-0 до 9-9.',
  handSize: ({ handSize, openHands }) =>
    `Каждому ${tiles(handSize)}${openHands ? ', в открытую' : ''}. Приставляйте к равному числу и выложите всё раньше других.`,
  doubles: ({ doubles }) => DOUBLES[doubles],
  playAgain: () => 'После дубля ходите ещё раз, если есть чем.',
  draw: ({ draw }) => DRAW[draw],
  block: blockOf,
  lead: leadOf,
  firstLead: () => 'В первом коне заходит та же рука, что и раньше, любой костью.',
};

export const options: OptionsMessages = {
  game: 'Во что вы играете?',
  groups: {
    first: 'Для вас',
    classic: 'Классика',
    club: 'Латинская Америка и Карибы',
    europe: 'Россия и Британия',
    world: 'Играют везде',
    beginners: 'Детям и новичкам',
  },
  tableSettings: 'Игроки и уровень',
  long: 'Партия долгая: она может занять десятки конов. Прерваться и вернуться можно в любой момент.',
  myTable: {
    name: 'Мой стол',
    about: 'Сохраните эти правила, и они будут первыми в списке.',
    keep: 'Сохранить как «Мой стол»',
    replace: 'Заменить «Мой стол»',
    kept: 'Сохранено как «Мой стол».',
    undo: 'Сохранено. Отменить',
    forget: 'Забыть «Мой стол»',
    unforget: 'Забыто. Отменить',
    spares: 'Из ваших копий',
    use: (rules) => `Сделать «Моим столом»: ${rules}`,
    share: 'Поделиться правилами',
    shareAbout: 'Кто откроет эту ссылку, сыграет по вашим правилам и сможет их сохранить.',
  },
  presets: {
    classic: { name: 'Классика', about: 'Все дубли ветвятся. Чем меньше очков, тем лучше.' },
    'classic-2v2': { name: 'Классика 2 на 2', about: 'Классика с напарником напротив.' },
    'first-steps': { name: 'Первые шаги', about: 'Короткая классика в открытую.' },
    draw: { name: 'С базаром', about: 'Одна линия, два конца. Чем больше очков, тем лучше.' },
    block: { name: 'Без базара', about: 'Одна линия, кости не берут. Чем больше очков, тем лучше.' },
    partners: { name: 'Пары', about: 'Двое на двое в одну линию. Чем больше очков, тем лучше.' },
    'all-fives': { name: 'Пятёрки', about: 'Очки за сумму концов 5, 10, 15…' },
    stars: { name: 'Звёзды', about: 'Звезда за кон, до трёх. Считать не нужно.' },
    dominican: { name: 'Доминиканское', about: 'Пары до 200. Капикуа и пасы дают 25.' },
    'puerto-rican': { name: 'Пуэрто-риканское', about: 'Пары до 500, с призами, капикуа и чучасо.' },
    venezuelan: { name: 'Венесуэльское', about: 'Пары до 100. Заход идёт по кругу.' },
    cuban: { name: 'Кубинское', about: 'Пары, набор до девяток: по десять костей.' },
    jamaican: { name: 'Ямайское', about: 'Пары. Выиграйте шесть конов подряд.' },
    'cut-throat': { name: 'Каждый за себя', about: 'Четверо без пар. До шести побед.' },
    brazilian: { name: 'Бразильское', about: 'Пары до 6. Красивый выход стоит до 4.' },
    kozel: { name: 'Козёл', about: 'Пара на пару. Кто набрал 101, тот козёл.' },
    'fives-and-threes': { name: 'Пятёрки и тройки', about: 'Игра английских пабов: наберите ровно 61.' },
  },
  houseRules: 'Свои правила',
  houseRulesAbout: 'За каждым столом они свои. Показаны только те, что подходят к этой игре.',
  topics: { deal: 'Раздача и заход', play: 'Игра', score: 'Подсчёт', bonus: 'Премии' },
  openHands: 'в открытую',
  playerCount: (players) => f.count(players, 'игрок', 'игрока', 'игроков', 'игрока'),
  mixedLevels: 'Разные',
  off: 'Нет',
  otherTarget: 'Другое',
  otherTargetLabel: 'Своя цель',
  targetRange: (min, max) => `Целое число от ${min} до ${f.number(max)}`,
  yourName: 'Ваше имя',
  badLink: (cause) => `Эта ссылка не описывает партию. ${cause}. Выберите игру здесь.`,
  badParameter: (key, given, choices) => `"${key}" должно быть ${f.or(choices)}, а не ${given}`,
  lowWins: 'Чем меньше очков, тем лучше',
  highWins: 'Чем больше очков, тем лучше',
  exactWins: (target) => `Нужно ровно ${f.number(target)}`,
  allOfThem: 'Все правила этой партии',
  brief,
  marksWin: 'Счёт по конам',
  starsWin: 'Звезда за каждый кон',
  recall,
};
