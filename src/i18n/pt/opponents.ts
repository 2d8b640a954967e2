import type { OpponentsMessages } from '../en/opponents';
import { f } from './formats';

const animals: OpponentsMessages['animals'] = {
  easy: 'Pintinho',
  'rung-2': 'Sapo',
  'rung-3': 'Porco',
  'rung-4': 'Hamster',
  'rung-5': 'Coelho',
  'rung-6': 'Cachorro',
  medium: 'Gata',
  'rung-8': 'Castor',
  'rung-9': 'Raposa',
  hard: 'Lobo',
  expert: 'Coruja',
  master: 'Leão',
};

export const opponents: OpponentsMessages = {
  animals,
  spell: (name) => name,
  the: (level) => `${animals[level].endsWith('a') ? 'a' : 'o'} ${animals[level]}`,
  who: (name, animal) => `${name}, ${animal}`,
  relative: (name, level) => `${name}, da família ${animals[level]}`,
  remarks: { aha: 'Arrá!', stuck: 'Nada?', sorry: 'Foi mal!' },
  beaten: (animal) => `Você venceu ${animal}!`,
  next: (opponent) => `A seguir: ${opponent}`,
  top: 'Este é o topo da escada.',
  noMark: {
    assisted: 'A escada só conta vitórias sem ajuda.',
    shared: 'Esta partida foi compartilhada, então a escada não a conta.',
    retry: 'A escada não conta uma segunda tentativa.',
    'stand-in': 'Um robô mais simples fez algumas jogadas, então a escada não conta esta vitória.',
    short: 'A escada não conta uma meta mais baixa que a de uma partida curta.',
    partner: 'A escada só conta a vitória se sua dupla não for mais forte que os adversários.',
  },
  master: {
    fetching: 'Baixando o que o Leão aprendeu…',
    missing: 'O Leão só joga depois de baixar o que aprendeu. Verifique sua conexão.',
    unsupported: 'O Leão não joga neste navegador, que não tem WebAssembly SIMD. Escolha outro adversário.',
    stopped: 'O Leão parou de pensar. Ninguém vai jogar no lugar dele.',
    retry: 'Tentar de novo',
  },
  bout: 'Partida curta',
  lengths: {
    bout: (target) => `Partida curta até ${f.number(target)}`,
    full: (target) => `Partida completa até ${f.number(target)}`,
  },
  crown: 'Uma partida completa: isso vale uma coroa.',
  playWith: (name) => `Jogar com ${name}`,
  joins: (name) => `${name} entra para a sua turma!`,
};
