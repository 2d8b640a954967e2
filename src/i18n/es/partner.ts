import type { Pip } from '../../engine';
import type { PartnerMessages } from '../en/partner';
import { f } from './formats';

const and = (pips: readonly Pip[]): string => f.and(pips.map((pip) => f.number(pip)));
const or = (pips: readonly Pip[]): string => f.or(pips.map((pip) => f.number(pip)));

export const partner: PartnerMessages = {
  ask: (name) => `Preguntar a ${name} por qué`,
  askBriefly: '¿Por qué?',
  title: (name) => `${name} se explica`,
  myMove: (move) => `Jugué ${move}`,
  yourMove: (move) => `Bien jugado: ${move}`,
  myHand: 'Mis fichas en ese momento',
  yourHand: 'Tus fichas en ese momento',
  nothing: 'Ninguna de mis jugadas de esta ronda necesita explicación.',

  could: {
    respect: (rival, pips) => `Saliste con el doble, y con ${rival} pude darte tu ${and(pips)}.`,
    cover: (rival, pips) => `Salieron con el doble, y con ${rival} pude no dejarles ningún ${and(pips)}.`,
    spare: (rival, pips) => `Te había visto pasar a ${and(pips)}, y con ${rival} pude darte entrada.`,
    press: (rival, _, next) => `Con ${rival} pude dejar a ${next} sin jugada.`,
    support: (rival, pips) => `Llevabas menos fichas, y con ${rival} pude darte tu ${and(pips)}.`,
  },
  forced: {
    covered: (pips) => `No tuve más remedio que tapar tu ${and(pips)}.`,
    shutOut: (pips) => `No tuve más remedio que dejar solo ${and(pips)}, a lo que habías pasado.`,
  },
  kept: {
    respect: (pips) => `Saliste con el doble, así que procuré que tu ${and(pips)} estuviera en una punta.`,
    cover: (pips) => `Salieron con el doble, y no les dejé ningún ${and(pips)}.`,
    spare: (pips) => `Te había visto pasar, y dejé ${and(pips)} para darte entrada.`,
    press: (pips, next) => `Dejé solo ${and(pips)}: había visto a ${next} pasar a eso.`,
    strength: (pips) => `Salí por mi fuerte: de nada llevaba más que de ${and(pips)}.`,
    repeat: (pips) => `Te repetí mi ${and(pips)}, y aún llevaba más.`,
    support: (pips) => `Llevabas menos fichas, así que procuré que tu ${and(pips)} estuviera en una punta.`,
  },
  praised: {
    respect: (pips) => `Salí con el doble, y procuraste que mi ${and(pips)} estuviera en una punta.`,
    cover: (pips) => `Salieron con el doble, y no les dejaste ningún ${and(pips)}.`,
    spare: (pips) => `Me habías visto pasar, y dejaste ${and(pips)} para darme entrada.`,
    press: (pips, next) => `Dejaste solo ${and(pips)}, y ${next} había pasado a eso.`,
    strength: (pips) => `Saliste por tu fuerte, con ${and(pips)}.`,
    repeat: (pips) => `Me repetiste tu ${and(pips)}.`,
    support: (pips) => `Yo llevaba menos fichas, y procuraste que mi ${and(pips)} estuviera en una punta.`,
  },
  ends: (pips) => `Las puntas mostraban ${and(pips)}.`,
  why: '¿Por qué esta jugada?',
  whyInstead: (move) => `¿Por qué entonces ${move}?`,
  slip: 'No tenía una buena razón para no hacerlo. ¡Perdón!',
  search: (rival) => `Pensé en las manos que podía haber en la mesa, y ${rival} salía peor.`,

  reasons: {
    repeats: (pip) => `Repite el ${f.number(pip)}, y le muestra a la pareja un número que sigue en la mano.`,
    covers: (pip) => `Tapa el ${f.number(pip)}, con cuyo doble salieron los rivales.`,
  },
  shown: (names) => `Abierto por ${f.and(names)}.`,
  byPartner: 'Por pareja',
  wonWith: (names) => `Ganaste con ${f.and(names)}.`,
  sameAsExpert: 'En este juego el León juega igual que el Búho.',
  onlyCustoms:
    'Respetar el doble de salida de tu pareja y tapar el de los rivales son costumbres: medidas del mismo modo, casi no cambian nada. Tu pareja las sigue, porque casi todas las mesas lo esperan.',
  lessons: {
    repeat: {
      about:
        'Cuando hayas abierto un número, repítelo mientras lleves más. A los demás se les acaba, y tu pareja sabe lo que llevas.',
      goal: ({ pips }) => `Antes abriste ${and(pips)}. Repite un número que aún puedas seguir.`,
      does: ({ score }) =>
        score > 0 ? 'repite tu número, y aún puedes seguirlo' : 'no repite ningún número que puedas seguir',
    },
    feed: {
      about:
        'Un número que abrió tu pareja suele ser su fuerte. Si tú también lo llevas, ábrelo otra vez: a los rivales les queda poco.',
      goal: ({ pips }, bot) => `Tu pareja, ${bot}, abrió ${and(pips)}. Abre un número suyo que tú puedas seguir.`,
      does: ({ score }, bot) => `${score > 0 ? 'abre un' : 'no abre ningún'} número de ${bot} que puedas seguir`,
    },
    pinch: {
      about:
        'Tienes dos rivales: recuerda también qué no lleva el que juega después de tu pareja. Deja abiertos esos números, y tu pareja podrá mantenerlos.',
      goal: ({ pips }, bot) => `${bot} juega después de tu pareja y no lleva ${or(pips)}. No dejes abierto nada más.`,
      does: ({ score, pips }, bot) =>
        score === 1 ? `deja solo ${and(pips)}, y ${bot} no lleva` : `deja un número que ${bot} puede llevar`,
    },
    partner: {
      about:
        'No abras un número al que pasó tu pareja si tú tampoco puedes seguirlo, pues solo les sirve a los rivales. Si llevas más, o el siguiente tampoco lo lleva, adelante.',
      goal: ({ pips }, bot) => `Tu pareja, ${bot}, pasó a ${and(pips)}. No abras lo que ni tú ni tu pareja llevan.`,
      does: ({ score }, bot) =>
        score < 0 ? `abre un número que ni tú ni ${bot} pueden seguir` : `no abre ningún número al que pasó ${bot}`,
    },
  },
};
