import type { GuideMessages } from '../en/guide';
import { points } from './formats';

export const guide: GuideMessages = {
  title: 'Sua primeira rodada',
  skip: 'Pular',
  welcome: (bot) => `Uma rodada curta contra ${bot}, com todas as pedras à mostra. Jogue todas as suas primeiro.`,
  pips: 'As bolinhas de uma pedra são os pontos. A carroça tem o mesmo número nas duas metades.',
  starts: 'Sai a maior carroça. Se ninguém tem uma, como aqui, sai a pedra com mais pontos.',
  begin: 'Vamos jogar',
  watch: (bot) => `Vez de ${bot}. Olhe a mesa.`,
  botDraws: (bot) => `Nada serve para ${bot}, que precisa comprar.`,
  botLeads: (bot) => `Ninguém tem carroça, então ${bot} sai: essa é a pedra com mais pontos.`,
  steps: {
    match: (tile, pip) => `As pedras se juntam pelos números iguais. Há um ${pip} na ponta: toque no seu ${tile}.`,
    matchAgain: 'Sua vez. Qual das suas pedras serve em uma ponta?',
    double: (tile) => `O ${tile} é uma carroça. Ela fica atravessada e abre três lados novos. Toque nela.`,
    branch: (tile) => `Abra um ramo! Toque no seu ${tile} e escolha um lado da carroça.`,
    out: 'Sua última pedra serve. Jogue e você bate!',
    draw: 'Nenhuma pedra sua serve. Então você compra do monte: toque no botão abaixo.',
    pass: 'Nada serve, e o monte acabou. Então você passa: toque no botão abaixo.',
  },
  end: (bot, pips) =>
    `Você bateu e não soma nada. ${bot} soma o que sobrou na mão: ${points(pips)}. Ponto é ruim: ganha quem tem menos!`,
  playOn: 'Jogar uma partida',
};
