import type { BestMoveMessages } from '../en/best-move';
import { f } from './formats';

export const bestMove: BestMoveMessages = {
  title: 'Desafios de melhor jogada',
  about: 'Cada posição tem um objetivo que só as melhores jogadas garantem. Jogue até o fim.',
  puzzle: (number) => `Desafio ${f.number(number)}`,
  daily: 'Desafio de hoje',
  intro: (number) => `Aquecimento ${f.number(number)}`,
  grades: {
    intro: 'Aquecimento',
    easy: 'Fácil',
    medium: 'Médio',
    hard: 'Difícil',
    club: 'Jogos de clube',
    team: 'Em dupla',
  },
  themes: {
    out: 'Bater',
    block: 'Fechar o jogo',
    starve: 'Forçar o passe',
    partner: 'Ajudar a dupla',
    fives: 'Contar os cincos',
    shed: 'Perder menos',
    capicua: 'Capicúa',
    chuchazo: 'Chuchazo',
    passAround: 'Passar todo mundo',
    lightestHand: 'A mão mais leve',
  },
  tables: {
    'all-fives-2v2': 'Ponta de cinco em duplas',
    small: 'Quem ganha marca',
    'small-fives': 'Cincos, sem compra',
    'small-partners': 'Duplas, sem compra',
  },
  list: {
    solved: 'Resolvidos',
    progress: (solved, all) => `${f.number(solved)} de ${f.number(all)}`,
    streak: 'Sequência',
    bestStreak: 'Melhor sequência',
    next: 'Próximo desafio a resolver',
    allSolved: 'Você resolveu todos. Muito bem!',
    unsolvedPuzzle: (title, theme) => `${title}: ${theme}`,
    solvedPuzzle: (title, theme) => `${title}: ${theme}, resolvido`,
  },
  missing: { title: 'Esse desafio não existe', text: (count) => `Os desafios vão de 1 a ${f.number(count)}.` },
  all: 'Todos os desafios',
  next: 'Próximo desafio',
};
