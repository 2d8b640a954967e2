import type { RulebookMessages } from '../en/rulebook';
import { f } from './formats';

export const rulebook: RulebookMessages = {
  print: 'Imprimir as regras',
  contents: 'Nesta página',
  intro:
    'Junte pedras com o mesmo número e jogue todas as suas primeiro. Para 2 a 6 jogadores, a partir de uns cinco anos.',
  classicFirst:
    'Estas são as regras do Clássico. Cada mesa joga de um jeito, por isso as regras em vigor são lembradas antes de cada partida.',
  learn: 'Aprender em uma rodada guiada',
  practise: 'Treinar o encaixe das pedras',
  right: 'Certo',
  wrong: 'Errado',
  set: {
    title: 'As pedras',
    text: 'São 28 pedras, uma para cada par de números de 0 a 6. As bolinhas são os pontos. A pedra com o mesmo número duas vezes é uma carroça.',
    picture: 'As 28 pedras, do 0-0 ao 6-6. Cada número está em sete delas.',
  },
  deal: {
    title: 'A distribuição',
    text: 'Embaralhe as pedras viradas para baixo. Cada um pega a sua mão e a esconde. O que sobra é o monte.',
    pile: 'No monte',
  },
  start: {
    title: 'Quem sai',
    text: 'Quem tem a maior carroça sai com ela. O jogo segue no sentido anti-horário: depois de você, joga quem está à sua direita.',
    noDouble: 'Se ninguém tem carroça, sai a pedra com mais pontos. Entre duas iguais, a que tem a metade maior.',
    picture: (order) => `Cada uma destas sai antes da seguinte: ${f.and(order)}.`,
  },
  turn: {
    title: 'Uma jogada',
    play: 'Encoste uma pedra em uma ponta que mostre um dos números dela. A outra metade vira a nova ponta. Quem pode jogar tem de jogar.',
    picture: 'As pontas são 6 e 4, então o 4-2 serve.',
    draw: 'Nada serve? Compre do monte até uma pedra servir, e jogue-a. Se o monte acabou, passe.',
  },
  doubles: {
    title: 'Carroças',
    text: 'A carroça fica atravessada e abre ramos: dá para jogar nos outros três lados, em qualquer ordem. A carroça da saída tem quatro.',
    picture: 'Depois do 4-4, um 4 serve em três lados.',
  },
  laying: {
    title: 'Como as pedras ficam',
    text: 'Cinco regras deixam a mesa fácil de ler. Falta de espaço nunca impede uma jogada: ajeite as pedras para abrir lugar.',
    rules: {
      1: { name: 'Casar', text: 'As duas metades que se tocam mostram o mesmo número.' },
      2: {
        name: 'Em linha ou em esquina',
        text: 'A pedra segue reto ou vira em ângulo reto, borda com borda, nunca atravessada na ponta como um T. Na carroça, ela aponta para fora, do meio de um lado comprido ou de um lado curto.',
      },
      3: {
        name: 'Carroça atravessada e no centro',
        text: 'A carroça fica atravessada na ponta, com o meio na metade aberta: nunca em linha, fora do centro ou em esquina.',
      },
      4: { name: 'Uma só vizinha', text: 'A pedra nova não cobre nada e só encosta naquela em que se encaixa.' },
      5: {
        name: 'Deixe as pontas livres',
        text: 'Deixe espaço para uma pedra em toda ponta. A carroça só precisa dele em um lado livre, e a ponta não precisa mais quando as sete pedras do seu número já saíram.',
      },
    },
  },
  end: {
    title: 'O fim da rodada',
    out: 'Jogue sua última pedra e você bate: ganha a rodada.',
    blocked:
      'Se ninguém pode jogar e não há o que comprar, o jogo fecha. Ganha quem tem menos pontos na mão, e quem empata ganha junto.',
  },
  score: {
    title: 'A contagem',
    text: 'Ponto é ruim! Quem ganha a rodada não leva nenhum. Os outros somam os pontos que sobraram na mão.',
    example: 'Um exemplo: você bate',
    player: 'Jogador',
    left: 'Pedras na mão',
    points: 'Pontos',
    none: 'Nenhuma',
    sum: (pips, total) => `${pips.join(' + ')} = ${total}`,
    match: (target) =>
      `Jogue rodadas até alguém ter ${f.number(target)} pontos ou mais. O menor total ganha a partida, e totais iguais dividem a vitória.`,
  },
  teams: {
    title: 'Em duplas',
    text: 'Os dois da dupla sentam frente a frente e têm um só placar. Cada um pega sete pedras, então não há monte.',
    score:
      'Quando um da dupla bate, os dois ganham a rodada e não somam nada. A outra dupla soma os pontos das duas mãos. No jogo fechado, cada dupla conta as duas mãos juntas.',
    partners:
      'Esse é o Clássico em duplas, em que ponto é ruim. O Duplas e a maioria dos jogos de clube contam ao contrário: a dupla que ganha a rodada leva os pontos, e ganha o maior total.',
  },
  presets: {
    title: 'Os jogos',
    text: 'Escolha um ao começar a partida.',
    about: {
      classic: 'O jogo desta página.',
      'classic-2v2': 'O Clássico para quatro, dois contra dois.',
      'first-steps': 'O Clássico com todas as mãos à mostra, e só até 25 pontos.',
      draw: 'Uma linha com duas pontas. Quem ganha a rodada marca os pontos dos outros, e quem bateu sai na seguinte. Ganha quem chegar a 100.',
      block: 'Como o Com compra, mas ninguém compra: se nada serve, você passa.',
      partners:
        'Como o Com compra, mas dois contra dois e com todas as pedras distribuídas. Dele nascem os jogos de clube.',
      'all-fives':
        'Só a primeira carroça abre ramos, e você marca sempre que as pontas somam 5, 10, 15… Quem bateu sai na rodada seguinte. Ganha quem chegar a 150.',
      stars:
        'Cinco pedras para cada um, à mostra. Cada rodada ganha é uma estrela, e três estrelas vencem: para a criança que ainda não lê nem soma.',
      dominican:
        'Duplas até 200. Quem ganha leva todos os pontos que sobram e sai na seguinte. A mão mais leve ganha o jogo fechado. Capicúa, passe de saída e passe geral valem 25 cada.',
      'puerto-rican':
        'Duplas até 500. Quem ganha leva todos os pontos que sobram e sai na seguinte. Capicúa e chuchazo valem 100, e as quatro primeiras rodadas têm prêmios.',
      venezuelan: 'Duplas até 100. A maior carroça sai na primeira rodada, e depois a saída, la mano, roda a mesa.',
      cuban:
        'Duplas até 100 com o duplo nove: dez pedras para cada um, e 15 ficam de fora. A mão mais leve ganha o jogo fechado, e quem ganha sai na seguinte.',
      jamaican:
        'Duplas, com um ponto por rodada. A mão mais leve ganha o jogo fechado, e quem ganha sai na seguinte. Uma vitória do lado que está no zero apaga o placar, então são precisas seis seguidas, e umas quarenta rodadas.',
      'cut-throat':
        'Quatro jogadores com sete pedras cada, sem duplas. Quem ganha a rodada marca um ponto e sai na seguinte. Ganha quem chegar a seis.',
      brazilian:
        'Duplas com seis pedras para cada um e quatro no dorme. A rodada vale 1, ou até 4 conforme a batida, e o jogo fechado com empate acumula um ponto. Ganha quem chegar a seis.',
      kozel:
        'Duplas em que quem perde anota os próprios pontos, a partir de 13. Sai o 1-1, e o 0-0 sozinho conta 25. A dupla que chega a 101 é o bode.',
      'fives-and-threes':
        'Uma linha, sem compra. Se a soma das pontas é múltipla de cinco ou de três, você marca o quociente. Bater vale 1. É preciso chegar a 61 exatos.',
    },
  },
  club: {
    title: 'Os jogos de clube',
    text: 'Cada mesa joga estes de um jeito, principalmente em quem ganha o jogo fechado e quem sai depois. Cada um é uma forma comum de jogar: ajuste a sua nas regras da casa e salve como Minha mesa.',
    wordsTitle: 'Palavras da mesa',
    words: [
      ['Capicúa, capicú', 'Bater com uma pedra que serve nas duas pontas, quando elas mostram números diferentes.'],
      ['Chuchazo', 'Bater com o 0-0, a chucha.'],
      ['Pase de salida', 'O passe de saída: quem joga depois da saída tem de passar.'],
      ['Pase corrido', 'O passe geral: todos os outros passam na sua pedra, até a sua dupla.'],
      ['Tranque, tranca', 'Jogo fechado: ninguém pode jogar.'],
      ['La mano', 'Ter a saída.'],
      ['Pose', 'Na Jamaica, a saída.'],
      ['Love', 'Na Jamaica, o zero.'],
      ['Six love', 'Seis vitórias seguidas, com a outra dupla no zero.'],
      [
        'Batida',
        'Jogar a última pedra: simples, de carroça, lá e lô nas duas pontas, ou cruzada com uma carroça nas duas.',
      ],
      ['Dorme', 'As quatro pedras que não são distribuídas.'],
      ['Kozel', 'Na Rússia, o bode: a dupla que perde. O jogo fechado é a ryba, o peixe.'],
      ['Chip', 'Em um pub britânico, a batida.'],
    ],
  },
  house: {
    title: 'Regras da casa',
    text: 'Monte o seu jogo com estas. Em cada grupo, a primeira é a regra do Clássico.',
    fivesPicture: (ends, total) => `As pontas somam ${ends.join(' + ')}: ${total} pontos.`,
    more: 'E mais',
  },
  tips: {
    title: 'Algumas dicas',
    list: [
      'Jogue cedo as pedras pesadas. São as que mais custam se sobrarem.',
      'Jogue a carroça quando puder. Ela só serve em um número.',
      'Guarde vários números diferentes, para sempre ter o que jogar.',
      'Quando alguém compra ou passa, lembre os números que faltaram e deixe-os nas pontas.',
      'Cada número está em sete pedras. Conte-as para saber o que ainda não saiu.',
    ],
  },
  history: {
    title: 'De onde vem',
    origin:
      'No século XIII já se jogava dominó na China, embora sua origem seja discutida. As pedras representam os 21 resultados diferentes de dois dados.',
    europe:
      'No século XVIII o jogo chegou à Europa, provavelmente pela Itália, onde as pedras eram de osso, marfim ou madeira.',
    today:
      'Nos dois séculos seguintes ele deu a volta ao mundo e criou raízes na América Latina e no Caribe. Os torneios são jogados em duplas.',
  },
};
