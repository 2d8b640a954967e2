import type { StatisticsMessages } from '../en/statistics';
import { f } from './formats';

const choices = (count: number): string => f.count(count, 'escolha', 'escolhas');

export const statistics: StatisticsMessages = {
  empty: {
    title: 'Nada para contar ainda',
    text: 'Termine uma partida, e suas vitórias, sequências e sorte aparecem aqui.',
  },
  kind: {
    label: 'Partidas',
    unassisted: (count) => `Sem ajuda (${f.number(count)})`,
    assisted: (count) => `Com ajuda (${f.number(count)})`,
    note: 'A partida é com ajuda se você pediu uma dica, voltou uma jogada ou já tinha visto as pedras, ou se um robô mais simples jogou no lugar de outro.',
    none: 'Ainda não há partida terminada deste tipo.',
  },
  played: 'Jogadas',
  won: 'Ganhas',
  share: 'Taxa',
  streak: 'Vitórias seguidas',
  bestStreak: 'Maior sequência',
  level: {
    title: 'Seu nível',
    notYet: (choices, needed, game) =>
      `O treinador analisa sozinho as suas partidas terminadas. Ele precisa de ${f.number(needed)} escolhas sem ajuda no jogo “${game}” a dois. Por enquanto tem ${f.number(choices)}.`,
    like: (opponent) => `Você joga como ${opponent}`,
    range: (weakest, strongest) => `Provavelmente entre ${weakest} e ${strongest}.`,
    narrow: 'Nenhum outro adversário chega tão perto.',
    about: (count, top, game) =>
      `Com base em ${choices(count)} nas suas últimas partidas de ${game} a dois, seja qual for a sorte. A escala vai até ${top}.`,
  },
  wins: { title: 'Vitórias', byGame: 'Por jogo', byLevel: 'Por nível', byPlayers: 'Por tamanho da mesa' },
  mistakes: {
    title: 'Custo dos erros',
    about: 'Pontos entregues por escolha, nas rodadas analisadas até agora. Quanto menos, melhor.',
    none: 'O custo dos seus erros aparece aqui depois que o treinador analisar uma partida.',
    average: (cost, count) => `Em média ${f.number(cost, 2)} pontos por escolha, em ${choices(count)}.`,
    chart: (first, last) =>
      `Gráfico do custo de uma escolha ao longo do tempo: ${f.number(first, 2)} pontos no começo, ${f.number(last, 2)} agora.`,
    asTable: 'Ver em tabela',
    until: 'Até',
    matches: 'Partidas',
    choices: 'Escolhas',
    cost: 'Custo',
  },
  roundMistakes: {
    title: 'Custo dos erros, em rodadas',
    about:
      'A chance de ganhar a rodada entregue por escolha, em porcentagem, nos jogos que contam rodadas. Quanto menos, melhor.',
    average: (cost, count) => `Em média ${f.number(cost, 2)}% por escolha, em ${choices(count)}.`,
    chart: (first, last) =>
      `Gráfico do custo de uma escolha ao longo do tempo: ${f.number(first, 2)}% no começo, ${f.number(last, 2)}% agora.`,
  },
  leftOut: 'Partidas compartilhadas, segundas tentativas e jogos de Estrelas não contam.',
  luck: {
    title: 'Sua sorte',
    about: (rounds) => `Por jogador e por rodada, na média de ${f.count(rounds, 'rodada', 'rodadas')}.`,
    bots: 'Robôs',
    doubles: 'Carroças recebidas',
    pips: 'Pontos recebidos',
    draws: 'Compras necessárias',
    note: 'A sorte se equilibra quanto mais você joga. As compras também dependem de como cada um joga.',
    hands: {
      same: 'Suas mãos foram quase tão pesadas quanto as dos robôs.',
      heavier: 'Até agora suas mãos foram mais pesadas que as dos robôs.',
      lighter: 'Até agora suas mãos foram mais leves que as dos robôs.',
    },
  },
  feats: {
    roundsWon: 'Rodadas ganhas',
    blocksWon: 'Jogos fechados ganhos',
    passesForced: 'Passes forçados',
    capicuas: 'Capicúas feitas',
  },
};
