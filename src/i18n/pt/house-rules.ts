import type { HouseRulesMessages } from '../types';

export const houseRules: HouseRulesMessages = {
  scoring: {
    name: 'Pontuação',
    values: {
      'own-pips': {
        name: 'Seus pontos contam contra você',
        about: 'Perca a rodada com o 6-4 na mão e você soma 10. Ganha o menor total.',
      },
      'winner-takes': {
        name: 'Quem ganha leva os pontos',
        about:
          'Quem ganha marca os pontos que sobram nas mãos: 12 e 5 dão 17. Se o jogo fecha empatado, ninguém marca.',
      },
      fives: {
        name: 'Cincos',
        about:
          'Deixe pontas de 6 e 4 e você marca 10. A carroça conta as duas metades enquanto tem um lado comprido livre, e depois nada. Quem ganha a rodada marca também os pontos dos adversários, arredondados para o cinco mais próximo: 13 vira 15. Quem chega à meta ganha na hora. Não dá para jogar se todas as carroças abrem ramos.',
      },
      'fives-and-threes': {
        name: 'Cincos e três',
        about:
          'Pontas que somam 9 valem 3, 10 vale 2 e 15 vale 8. A última pedra vale mais 1. É preciso chegar à meta exata.',
      },
      rounds: {
        name: 'Um ponto por rodada',
        about: 'Ganhe a rodada, por 1 ou por 50, e você marca um ponto. Jogo fechado com empate não dá nenhum.',
      },
    },
  },
  target: {
    name: 'Jogar até',
    about: 'Até 1.000 pontos, ou até 20 quando se contam rodadas. O comum é 100 ou 200 pontos, ou 6 por rodadas.',
  },
  collect: {
    name: 'De quem são os pontos levados',
    values: {
      others: { name: 'Dos adversários', about: 'Eles têm 20 pontos e o seu lado 8: você marca 20.' },
      all: { name: 'De todos', about: 'Eles têm 20 pontos e o seu lado 8: você marca 28.' },
      difference: { name: 'A diferença', about: 'Eles têm 20 pontos e o seu lado 8: você marca 12.' },
    },
  },
  entry: {
    name: 'Para abrir a conta',
    about:
      'Enquanto você não marcou, menos que isto não se anota. Com 10, uma primeira soma de 5 não vale. Com 13, 12 pontos na mão também não.',
  },
  love: {
    name: 'Six love',
    about:
      'Uma vitória que não deixaria ninguém no zero apaga o placar. Esteja ganhando de 5 a 0 e perca uma rodada: volta a 0 a 0.',
  },
  capicua: {
    name: 'Capicúa',
    about: 'Bônus por bater com uma pedra que serve nas duas pontas: elas mostram 5 e 2, e sua última pedra é o 5-2.',
  },
  chuchazo: { name: 'Chuchazo', about: 'Bônus por bater com o 0-0.' },
  openingPass: {
    name: 'Passe de saída',
    about:
      'Bônus se quem joga depois passa na sua saída: simples depois do 6-6, e em dobro depois de uma pedra comum como o 6-5.',
  },
  passAround: {
    name: 'Passe geral',
    about: 'Bônus sempre que todos os outros passam na sua pedra: você joga o 3-3, ninguém tem 3, e você joga de novo.',
  },
  roundPrizes: {
    name: 'Prêmios nas primeiras rodadas',
    about: 'As quatro primeiras rodadas dão ao vencedor 100, 75, 50 e 25. O prêmio de uma rodada empatada se perde.',
  },
  players: { name: 'Jogadores', about: 'Você e de um a cinco robôs.' },
  teams: { name: 'Em duplas', about: 'Sua dupla senta à sua frente.' },
  set: {
    name: 'O jogo de pedras',
    values: {
      6: { name: 'Duplo seis', about: '28 pedras, do 0-0 ao 6-6.' },
      9: {
        name: 'Duplo nove',
        about:
          '55 pedras, do 0-0 ao 9-9, em uma linha e sem compra. Quatro jogadores pegam dez cada, e 15 ficam de fora.',
      },
    },
  },
  handSize: {
    name: 'Pedras para cada um',
    about: 'Com três, a rodada é rápida. Sete para cada um de quatro jogadores não deixam monte.',
  },
  openHands: {
    name: 'Mãos abertas',
    about: 'Todas as mãos ficam à mostra, para os robôs também. O monte continua escondido.',
  },
  doubles: {
    name: 'Carroças',
    values: {
      branch: {
        name: 'Todas abrem ramos',
        about: 'Toda carroça abre todos os lados livres: mais três 4 podem entrar no 4-4.',
      },
      spinner: {
        name: 'Só a primeira abre',
        about:
          'Só a primeira carroça da rodada abre os lados curtos, depois de cobertos os dois compridos: uma cruz de quatro braços.',
      },
      line: { name: 'Nenhuma abre', about: 'Só mais um 4 entra no 4-4, então o jogo tem sempre duas pontas.' },
    },
  },
  playAgain: {
    name: 'Jogar de novo após carroça',
    about: 'Jogue o 4-4 e depois outra pedra, se alguma servir. Se nenhuma serve, você não compra nem passa.',
  },
  draw: {
    name: 'Compra',
    values: {
      'until-playable': {
        name: 'Até uma pedra servir',
        about: 'Precisa de um 6? Compre até achar. Se o monte acabar, passe.',
      },
      one: { name: 'Uma pedra', about: 'Precisa de um 6? Compre uma vez. Jogue a pedra se servir, senão passe.' },
      none: {
        name: 'Sem compra',
        about: 'Precisa de um 6? Passe. As pedras não distribuídas ficam no dorme, viradas.',
      },
    },
  },
  block: {
    name: 'Quem ganha o jogo fechado',
    values: {
      'lightest-side': {
        name: 'Menos pontos',
        about: 'Você tem 2 pontos e sua dupla 20, contra 8 e 9: eles ganham, 17 contra 22.',
      },
      'lightest-hand': {
        name: 'A mão mais leve',
        about: 'Você tem 2 pontos e sua dupla 20, contra 8 e 9: os seus 2 dão a vitória ao seu lado.',
      },
      'fewest-tiles': {
        name: 'Menos pedras',
        about: 'Seu lado tem três pedras e o deles quatro: você ganha. No empate, ganha quem tem menos pontos.',
      },
    },
  },
  loneBlank: { name: 'A carroça de branco sozinha', about: 'Se sobrar só o 0-0 na sua mão, ele conta estes pontos.' },
  finishes: {
    name: 'Batidas',
    about:
      'Bater vale 2 de carroça, 3 de lá e lô (uma pedra que serve em duas pontas diferentes) e 4 de cruzada (uma carroça que serve nas duas).',
  },
  carry: {
    name: 'Empate acumula',
    about: 'Jogo fechado com empate acumula um ponto, que vai para quem ganhar a rodada seguinte.',
  },
  redeal: {
    name: 'Cinco carroças anulam',
    about: 'Se uma mão tem cinco carroças ou mais, as pedras são embaralhadas de novo.',
  },
  reserve: {
    name: 'Pedras que ninguém compra',
    about: 'Estas pedras ficam no monte. Quando só restam elas, você passa.',
  },
  top: {
    name: 'Qual carroça sai',
    values: {
      highest: { name: 'A maior', about: 'Primeiro o 6-6, depois o 5-5, e assim por diante.' },
      lowest: {
        name: 'A menor',
        about:
          'Primeiro o 1-1, depois o 2-2 e assim por diante, e o 0-0 por último. Onde se fala da maior carroça, vale a menor.',
      },
    },
  },
  firstLead: {
    name: 'Primeira saída herdada',
    about: '“Trocar de lugar” define isto, para que a mão que saiu em uma rodada saia de novo.',
  },
  lead: {
    name: 'Quem sai',
    values: {
      'highest-double': { name: 'A maior carroça', about: 'Quem tem o 6-6 é obrigado a sair com ele, em toda rodada.' },
      free: { name: 'Quem a tem, com qualquer pedra', about: 'Quem tem o 6-6 sai, com qualquer pedra.' },
      winner: {
        name: 'Quem bateu',
        about:
          'Bata e você sai na rodada seguinte, com qualquer pedra. No começo e depois de jogo fechado, sai a maior carroça.',
      },
      rotate: {
        name: 'Um de cada vez',
        about:
          'Você sai na primeira rodada, quem está à sua direita na segunda, e assim por diante, com qualquer pedra.',
      },
      'round-winner': {
        name: 'Quem ganhou a rodada',
        about:
          'Bata ou ganhe o jogo fechado e você sai na rodada seguinte, com qualquer pedra; no jogo fechado, sai quem da dupla tem menos pontos. No começo, depois de empate e de placar zerado, sai a maior carroça.',
      },
      next: {
        name: 'A maior carroça, depois em roda',
        about: 'Se o seu 6-6 abre a primeira rodada, quem está à sua direita abre a segunda, com qualquer pedra.',
      },
    },
  },
};
