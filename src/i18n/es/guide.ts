import type { GuideMessages } from '../en/guide';

export const guide: GuideMessages = {
  title: 'Tu primera ronda',
  skip: 'Saltar',
  welcome: (bot) =>
    `Una ronda corta contra ${bot}, con todas las fichas a la vista. Juega todas las tuyas antes que él.`,
  pips: 'Los puntos de una ficha son los que ves en sus dos mitades. Un doble tiene el mismo número en las dos.',
  starts: 'Sale el doble más alto. Si nadie tiene dobles, como aquí, sale la ficha con más puntos.',
  begin: '¡A jugar!',
  watch: (bot) => `Le toca a ${bot}. Mira la mesa.`,
  botDraws: (bot) => `${bot} no puede jugar y tiene que robar.`,
  botLeads: (bot) => `Nadie tiene dobles, así que sale ${bot}: su ficha tiene más puntos.`,
  steps: {
    match: (tile, pip) => `Las fichas se unen por el mismo número. Hay un ${pip} en la punta: toca tu ${tile}.`,
    matchAgain: 'Te toca. ¿Cuál de tus fichas va en una punta?',
    double: (tile) => `El ${tile} es un doble. Se pone atravesado y abre tres lados. Tócalo.`,
    branch: (tile) => `¡Abre una rama! Toca tu ${tile} y elige un lado del doble.`,
    out: '¡Pon tu última ficha y habrás acabado!',
    draw: 'No puedes jugar ninguna ficha. Entonces robas del pozo: toca el botón de abajo.',
    pass: 'No puedes jugar y el pozo está vacío. Entonces pasas: toca el botón de abajo.',
  },
  end: (bot, pips) => `Acabaste y no sumas nada. ${bot} suma los ${pips} puntos de su mano. ¡Gana quien suma menos!`,
  playOn: 'Jugar de verdad',
};
