import type { LadderMessages } from '../en/ladder';

export const ladder: LadderMessages = {
  lines: {
    easy: 'Juega cualquier ficha que encaje, por capricho.',
    'rung-2': 'Salta con cada doble.',
    'rung-3': 'Siempre juega su ficha más alta.',
    'rung-4': 'Guarda todos los números distintos que puede.',
    'rung-5': 'Deja una ficha lista para su próximo turno.',
    'rung-6': 'Recuerda qué le falta al siguiente jugador, pero nunca cuenta.',
    medium: 'Cuenta las fichas para dejarte pocas respuestas.',
    'rung-8': 'Le encanta trancar.',
    'rung-9': 'Prefiere ganar la ronda a cuidar los puntos.',
    hard: 'Si ve una victoria segura, no la deja escapar.',
    expert: 'Adivina tu mano por las fichas que eliges.',
    master: 'Juzga por lo que aprendió jugando contra sí mismo.',
  },
  game: 'Juego',
  beaten: 'Vencido',
  next: 'Siguiente',
  count: (beaten, all) => `Has vencido a ${beaten} de los ${all} en este juego. Juega con quien quieras.`,
  done: 'Has vencido al León en este juego. ¡Es lo más alto de la escalera!',
  rules:
    'Una partida cuenta si la ganas sin ayuda, con las manos ocultas y con la meta propia del juego o una mayor. Marca a tu rival más débil, y tu pareja no puede ser más fuerte. La marca dura mientras conserves la partida.',
  setup: {
    opponent: 'Rival',
    opponents: 'Rivales',
    partner: 'Tu pareja',
    each: 'Elegir a cada rival',
    seat: (place) => `Rival ${place}`,
  },
};
