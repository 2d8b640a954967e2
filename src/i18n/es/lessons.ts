import type { LessonsMessages } from '../en/lessons';
import { capitalised } from '../intl';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'punto', 'puntos');
const reviewed = (rounds: number): string => f.count(rounds, 'ronda revisada', 'rondas revisadas');

export const lessons: LessonsMessages = {
  path: {
    guide: 'Una ronda corta, con un guía a tu lado.',
    lessons: 'Lecciones de juego',
    lessonsAbout: 'Una idea en cada una. Hazlas en el orden que quieras.',
    done: 'Hecho',
    statistics: '¿Qué idea te cuesta más?',
  },

  lesson: (number) => `Lección ${number}`,
  position: (number, count) => `Posición ${number} de ${count}`,
  solvedPosition: (position) => `${position}, resuelta`,
  positions: 'Posiciones para jugar',
  practise: 'Pruébalo',
  next: 'Siguiente',
  nextLesson: 'Siguiente lección',
  finished: 'Has resuelto todas las posiciones de esta lección.',
  gain: (gain, game) =>
    `Medido en ${game}: unos ${f.number(gain, 1)} puntos por ronda sobre un bot sencillo que ignora la idea.`,
  contrast: (clause) => `En cambio, ${clause}.`,
  says: (move, does) => `${capitalised(move)} ${does}.`,
  loses: (does, cost) => `${does}: eso regala unos ${points(cost)} de media`,
  picture: (move) => `La mesa tras jugar ${move}`,
  kept: 'Quedan en tu mano',
  missing: { title: 'Esa lección no existe', all: 'Todas las lecciones' },

  ideas: {
    heavy: {
      about:
        'Los puntos que te quedan en la mano cuentan en tu contra al acabar la ronda. Si nada más importa, juega la ficha con más puntos.',
      goal: () => 'Suelta todos los puntos que puedas.',
      does: ({ score }) => `suelta ${points(score)}`,
    },
    doubles: {
      about:
        'Un doble solo va con un número, así que es la ficha más difícil de soltar. Juégalo mientras puedas, incluso antes que una ficha más alta.',
      goal: () => 'Juega la ficha más difícil de colocar después.',
      does: ({ score }) => (score > 0 ? 'te quita un doble, que solo va con un número' : 'te deja el doble en la mano'),
    },
    variety: {
      about:
        'Cuantos más números distintos tengas, menos veces te quedarás sin jugar. Juega una ficha cuyos números tengas también en otras.',
      goal: () => 'Guarda todos los números distintos que puedas.',
      does: ({ score }) => `te deja ${f.count(score, 'número', 'números distintos')} en la mano`,
    },
    suit: {
      about:
        'Si tienes muchas fichas de un número, los demás tienen pocas. Abre ese número: a ti te será fácil seguir, y a ellos no.',
      goal: () => 'Abre el número que puedas seguir con más fichas.',
      does: ({ score, pips }) => `abre un ${f.or(pips)}, y ${score > 0 ? `tienes ${score}` : 'no tienes'} más`,
    },
    starve: {
      about: 'Quien roba o pasa no lleva ninguno de los números de las puntas. Recuérdalos, y vuelve a dejárselos.',
      goal: ({ pips }, bot) => `${bot} no pudo jugar, y no lleva ningún ${f.or(pips)}. Déjalo sin jugada.`,
      does: ({ score, pips }, bot) =>
        score === 1
          ? `deja solo ${f.and(pips)} en las puntas, y ${bot} no lleva`
          : `deja un número que ${bot} puede llevar`,
    },
    finish: {
      about:
        'Con dos o tres fichas en la mano, piensa en tu próximo turno. Juega de modo que las que guardas vayan en las puntas que dejas.',
      goal: () => 'Guarda una ficha que vaya en las puntas que dejas.',
      does: ({ score }) =>
        score > 0 ? `te deja ${f.count(score, 'ficha que va', 'fichas que van')}` : 'no te deja ninguna ficha que vaya',
    },
    square: {
      about:
        'Si las dos puntas muestran el mismo número, el siguiente necesita justo ese. Cuadra a un número que todavía lleves.',
      goal: () => 'Deja en las dos puntas un mismo número que todavía lleves.',
      does: ({ score, pips }) =>
        pips.length > 1
          ? `deja ${f.and(pips)} en las puntas`
          : `cuadra a ${f.and(pips)}, y tú ${score > 0 ? 'puedes' : 'no puedes'} seguir`,
    },
    control: {
      about:
        'Cada número está en siete fichas: cuéntalas. Si tienes todas las que quedan, deja ese número abierto: la punta es solo tuya.',
      goal: () => 'Deja una punta en la que solo tú puedas jugar.',
      does: ({ score, pips }) =>
        score > 0
          ? `te deja una punta propia, pues llevas todo ${f.and(pips)} que queda`
          : 'no te deja ninguna punta propia',
    },
    block: {
      about:
        'Cuando nadie puede jugar, gana el bando con menos puntos. Antes de trancar, suma los tuyos y calcula los demás por las fichas sin ver.',
      goal: () => 'Puedes trancar. Hazlo solo si es probable que tu bando tenga menos puntos.',
      does: ({ sides }) =>
        sides
          ? `tranca el juego, cuando las fichas no vistas hacen prever ${sides.ours} puntos en tu bando contra ${sides.theirs}`
          : 'deja el juego abierto',
    },
    count: {
      about:
        'En este juego anotas cada vez que las puntas suman 5, 10, 15, etc. Súmalas para cada jugada antes de elegir.',
      goal: () => 'Anota todo lo que puedas con esta jugada.',
      does: ({ score }) => (score > 0 ? `anota ${points(score)}` : 'no anota nada'),
    },
  },

  mistakes: {
    title: 'De tus partidas',
    about: 'Tus errores claros vuelven aquí, hasta que los resuelvas.',
    none: 'Ahora no hay ninguno. Se revisa cada partida que terminas.',
    waiting: (count) => `${f.count(count, 'posición', 'posiciones')} para repetir`,
    retry: 'Repetir',
    heading: 'Otra oportunidad',
    goal: 'Aquí te equivocaste. Busca una buena jugada.',
    inMatch: (move) => `En la partida jugaste ${move}.`,
    goodToo: 'Tu jugada también es buena.',
    failed: 'No se pudo preparar esta posición: su partida no se puede leer, o el análisis se detuvo.',
    same: 'Es lo que jugaste en la partida.',
    worse: 'Hay una jugada mejor.',
    hint: (idea) => `Piensa en esto: ${idea}.`,
    gone: 'Esta posición ya no está entre tus errores.',
  },

  costliest: {
    title: 'Lo que más te cuesta',
    points: (cost, rounds) => `Olvidar esta idea te costó ${f.number(cost, 1)} puntos en ${reviewed(rounds)}.`,
    chance: (cost, rounds) =>
      `Olvidar esta idea te quitó un ${f.number(cost / rounds, 1)} % de probabilidad de ganar cada ronda, en ${reviewed(rounds)}.`,
    lesson: 'Ir a la lección',
  },
};
