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
    note: 'Una partida es «con ayuda» si pediste una pista, deshiciste una jugada o ya habías visto el reparto.',
    none: 'Aún no hay partidas terminadas de este tipo.',
  },

  played: 'Partidas',
  won: 'Ganadas',
  share: 'Efectividad',
  streak: 'Victorias seguidas',
  bestStreak: 'Mejor racha',

  wins: { title: 'Victorias', byGame: 'Por juego', byLevel: 'Por nivel', byPlayers: 'Por mesa' },

  mistakes: {
    title: 'Costo de los errores',
    about: 'Puntos regalados en cada decisión, en las rondas que has analizado. Menos es mejor.',
    none: 'Analiza una ronda, y aquí verás lo que cuestan tus errores.',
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
    about: 'La parte de una ronda regalada en cada decisión, en los juegos que cuentan rondas ganadas. Menos es mejor.',
    average: (cost, choices) =>
      `En promedio ${f.number(cost, 2)} de ronda por decisión, en ${f.count(choices, 'decisión', 'decisiones')}.`,
    chart: (first, last) =>
      `Gráfico del costo de una decisión con el tiempo: ${f.number(first, 2)} de ronda al principio, ${f.number(last, 2)} últimamente.`,
  },
  leftOut: 'No se cuentan las partidas compartidas ni las de Estrellas.',
  luck: {
    title: 'Tu suerte',
    about: (rounds) => `Por jugador y ronda, en promedio de ${f.count(rounds, 'ronda', 'rondas')}.`,
    bots: 'Los bots',
    doubles: 'Dobles recibidos',
    pips: 'Puntos recibidos',
    draws: 'Fichas robadas',
    note: 'Los repartos se igualan cuanto más juegas. Robar depende también de cómo juega cada uno.',
  },
};
