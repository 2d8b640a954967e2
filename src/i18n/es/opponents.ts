import type { OpponentsMessages } from '../en/opponents';
import { f } from './formats';

const animals: OpponentsMessages['animals'] = {
  easy: 'Pollito',
  'rung-2': 'Rana',
  'rung-3': 'Cerdo',
  'rung-4': 'Hámster',
  'rung-5': 'Conejo',
  'rung-6': 'Perro',
  medium: 'Gato',
  'rung-8': 'Castor',
  'rung-9': 'Zorro',
  hard: 'Lobo',
  expert: 'Búho',
  master: 'León',
};

export const opponents: OpponentsMessages = {
  animals,
  spell: (name) => name,
  the: (level) => `${level === 'rung-2' ? 'la' : 'el'} ${animals[level]}`,
  who: (name, animal) => `${name}, ${animal}`,
  relative: (name, level) => `${name}, de la familia ${animals[level]}`,
  remarks: { aha: '¡Ajá!', stuck: '¿Nada?', sorry: '¡Lo siento!' },
  beaten: (animal) => `¡Has vencido a ${animal}!`,
  next: (opponent) => `Siguiente: ${opponent}`,
  top: 'Es lo más alto de la escalera.',
  noMark: {
    assisted: 'La escalera solo cuenta las victorias sin ayuda.',
    shared: 'Esta partida es compartida, así que la escalera no la cuenta.',
    retry: 'La escalera no cuenta un segundo intento.',
    'stand-in': 'Un bot más sencillo hizo algunas jugadas, así que la escalera no cuenta esta victoria.',
    short: 'La escalera no cuenta una meta más baja que la de una partida corta.',
    partner: 'La escalera solo cuenta la victoria si tu pareja no es más fuerte que tus rivales.',
  },
  master: {
    fetching: 'Descargando lo que ha aprendido el León…',
    missing: 'El León no puede jugar hasta que se descargue lo que ha aprendido. Revisa tu conexión.',
    unsupported: 'El León no puede jugar en este navegador, que no tiene WebAssembly SIMD. Elige otro rival.',
    stopped: 'El León ha dejado de pensar. Nadie jugará en su lugar.',
    retry: 'Reintentar',
  },
  bout: 'Partida corta',
  lengths: {
    bout: (target) => `Partida corta a ${f.number(target)}`,
    full: (target) => `Partida completa a ${f.number(target)}`,
  },
  crown: 'Una partida completa: eso vale una corona.',
  playWith: (name) => `Jugar con ${name}`,
  joins: (name) => `¡${name} se une a tus animales!`,
};
