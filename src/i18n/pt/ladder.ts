import type { LadderMessages } from '../en/ladder';
import { f } from './formats';

export const ladder: LadderMessages = {
  lines: {
    easy: 'Joga qualquer pedra que sirva, sem pensar.',
    'rung-2': 'Pula em toda carroça.',
    'rung-3': 'Sempre joga a pedra mais pesada.',
    'rung-4': 'Guarda o máximo de números diferentes.',
    'rung-5': 'Deixa uma pedra pronta para a próxima vez.',
    'rung-6': 'Lembra o que falta a quem joga depois, mas nunca conta.',
    medium: 'Conta as pedras para deixar você com poucas respostas.',
    'rung-8': 'Adora fechar o jogo.',
    'rung-9': 'Prefere ganhar a rodada a poupar pontos.',
    hard: 'Não perde uma vitória certa quando a vê.',
    expert: 'Adivinha sua mão pelas pedras que você escolhe.',
    master: 'Decide pelo que aprendeu jogando contra si.',
  },
  game: 'Jogo',
  beaten: 'Vencido',
  next: 'Próximo',
  count: (beaten, all) => `Você venceu ${beaten} dos ${all} neste jogo. Enfrente quem quiser.`,
  done: 'Você venceu o Leão neste jogo. É o topo da escada!',
  rules:
    'Vença uma partida curta para marcar um adversário, ou uma completa para ganhar uma coroa. Só conta a vitória sem ajuda. Ela marca o adversário mais fraco, e sua dupla não pode ser mais forte que ele.',
  setup: {
    opponent: 'Adversário',
    opponents: 'Adversários',
    partner: 'Sua dupla',
    each: 'Escolher cada adversário',
    seat: (place) => `Adversário ${place}`,
  },
  crown: 'Coroa',
  length: 'Duração',
  stars: {
    family: (name, won, all) => `${name}: ${f.number(won)} de ${f.number(all)} na sua coleção`,
    grownUps: 'Para os adultos',
    stay: 'Continuar jogando',
    leave: 'Sair do cantinho das crianças',
  },
};
