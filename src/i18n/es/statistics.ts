import type { StatisticsMessages } from '../en/statistics';
import { f } from './formats';

export const statistics: StatisticsMessages = {
  empty: {
    title: 'Aún no hay nada que contar',
    text: 'Termina una partida, y aquí verás tus victorias, tus rachas y tu suerte.',
  },

  kind: {
    label: 'Partidas',
    unassisted: (count) => `Sin ayuda (${f.number(count)})`,
    assisted: (count) => `Con ayuda (${f.number(count)})`,
    note: 'Una partida es «con ayuda» si pediste una pista, deshiciste una jugada o ya habías visto el reparto, o si jugó un bot más sencillo.',
    none: 'Aún no hay partidas terminadas de este tipo.',
  },

  played: 'Partidas',
  won: 'Ganadas',
  share: 'Efectividad',
  streak: 'Racha actual',
  bestStreak: 'Mejor racha',

  level: {
    title: 'Tu nivel',
    notYet: (choices, needed, game) =>
      `El entrenador analiza por su cuenta tus partidas terminadas. Necesita ${f.number(needed)} decisiones sin ayuda en el juego «${game}» de dos. Por ahora tiene ${f.number(choices)}.`,
    like: (opponent) => `Juegas como ${opponent}`,
    range: (weakest, strongest) => `Lo más probable: entre ${weakest} y ${strongest}.`,
    narrow: 'Ningún otro rival se te parece tanto.',
    about: (choices, top, game) =>
      `Según ${f.number(choices)} decisiones de tus últimas partidas de dos (${game}), sin contar la suerte del reparto. La escala termina en ${top}.`,
  },

  wins: { title: 'Victorias', byGame: 'Por juego', byLevel: 'Por nivel', byPlayers: 'Por mesa' },

  mistakes: {
    title: 'Costo de los errores',
    about: 'Puntos regalados en cada decisión, en las rondas ya analizadas. Menos es mejor.',
    none: 'Aquí verás lo que cuestan tus errores cuando el entrenador haya analizado una partida.',
    average: (cost, choices) =>
      `En promedio ${f.number(cost, 2)} puntos por decisión, en ${f.count(choices, 'decisión', 'decisiones')}.`,
    chart: (first, last) =>
      `Gráfico del costo de una decisión con el tiempo: ${f.number(first, 2)} puntos al principio, ${f.number(last, 2)} últimamente.`,
    asTable: 'Ver como tabla',
    until: 'Hasta',
    matches: 'Partidas',
    choices: 'Decisiones',
    cost: 'Costo',
  },

  roundMistakes: {
    title: 'Costo de los errores, en rondas',
    about:
      'La probabilidad de ganar la ronda regalada en cada decisión, en porcentaje, en los juegos que cuentan rondas ganadas. Menos es mejor.',
    average: (cost, choices) =>
      `En promedio ${f.number(cost, 2)} % por decisión, en ${f.count(choices, 'decisión', 'decisiones')}.`,
    chart: (first, last) =>
      `Gráfico del costo de una decisión con el tiempo: ${f.number(first, 2)} % al principio, ${f.number(last, 2)} últimamente.`,
  },
  leftOut: 'No se cuentan las partidas compartidas, los segundos intentos ni las partidas de Estrellas.',
  luck: {
    title: 'Tu suerte',
    about: (rounds) => `Por jugador y ronda, en promedio de ${f.count(rounds, 'ronda', 'rondas')}.`,
    bots: 'Los bots',
    doubles: 'Dobles recibidos',
    pips: 'Puntos recibidos',
    draws: 'Fichas robadas',
    note: 'Los repartos se igualan cuanto más juegas. Robar depende también de cómo juega cada uno.',
    hands: {
      same: 'Tus manos han sido casi tan pesadas como las de los bots.',
      heavier: 'Hasta ahora te han tocado manos más pesadas que a los bots.',
      lighter: 'Hasta ahora te han tocado manos más ligeras que a los bots.',
    },
  },
  feats: {
    roundsWon: 'Rondas ganadas',
    blocksWon: 'Trancas ganadas',
    passesForced: 'Pases provocados',
    capicuas: 'Capicúas hechas',
  },
};
