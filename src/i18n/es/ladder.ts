import type { LadderMessages } from '../en/ladder';
import { f } from './formats';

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
    'Gana una partida corta para marcar a un rival, o una completa para llevarte una corona. Solo cuenta una victoria sin ayuda. Marca a tu rival más débil, y tu pareja no puede ser más fuerte que él.',
  setup: {
    opponent: 'Rival',
    opponents: 'Rivales',
    partner: 'Tu pareja',
    each: 'Elegir a cada rival',
    seat: (place) => `Rival ${place}`,
  },
  crown: 'Corona',
  length: 'Duración',
  stars: {
    family: (name, won, all) => `${name}: ${f.number(won)} de ${f.number(all)} en tu colección`,
    grownUps: 'Para los mayores',
    stay: 'Seguir jugando',
    leave: 'Salir del rincón infantil',
  },
};
