import type { RulebookMessages } from '../en/rulebook';
import { f } from './formats';

export const rulebook: RulebookMessages = {
  print: 'Imprimir las reglas',
  contents: 'En esta página',
  intro:
    'Une las fichas por el mismo número y juega todas las tuyas antes que nadie. De 2 a 6 jugadores, desde unos cinco años.',
  classicFirst:
    'Estas son las reglas del Clásico. Cada mesa tiene sus costumbres, así que las reglas vigentes se recuerdan antes de cada partida.',
  learn: 'Aprender en una ronda guiada',
  practise: 'Practicar cómo se colocan',
  right: 'Bien',
  wrong: 'Mal',
  set: {
    title: 'Las fichas',
    text: 'Hay 28 fichas, una por cada par de números del 0 al 6. Cada número se marca con puntos. Una ficha con el mismo número dos veces es un doble, o mula.',
    picture: 'Las 28 fichas, del 0-0 al 6-6. Cada número está en siete de ellas.',
  },
  deal: {
    title: 'El reparto',
    text: 'Revuelve las fichas boca abajo. Cada uno toma su mano y no la enseña. Lo que sobra es el pozo.',
    pile: 'En el pozo',
  },
  start: {
    title: 'Quién sale',
    text: 'Quien tiene el doble más alto lo pone. Luego se juega al revés de las agujas del reloj: sigue el de tu derecha.',
    noDouble: 'Si nadie tiene dobles, sale la ficha con más puntos. Entre dos iguales, la que tiene la mitad más alta.',
    picture: (tiles) => `Cada una de estas sale antes que la siguiente: ${f.and(tiles)}.`,
  },
  turn: {
    title: 'Un turno',
    play: 'Pon una ficha en una punta que muestre uno de sus números. Su otra mitad es la nueva punta. Si puedes jugar, tienes que hacerlo.',
    picture: 'Las puntas son 6 y 4, así que el 4-2 va.',
    draw: '¿No puedes jugar? Roba del pozo hasta que una ficha sirva, y juégala. Si el pozo está vacío, pasa.',
  },
  doubles: {
    title: 'Los dobles',
    text: 'Un doble se pone atravesado y abre ramas: se puede jugar en sus otros tres lados, en cualquier orden. El doble que abre la ronda tiene cuatro.',
    picture: 'Después del 4-4, un 4 va por tres lados.',
  },
  laying: {
    title: 'Cómo se colocan',
    text: 'Cinco reglas mantienen la mesa clara. La falta de espacio nunca impide una jugada: corre las fichas para hacerlo.',
    rules: {
      1: { name: 'Mismo número', text: 'Las dos mitades que se tocan muestran el mismo número.' },
      2: {
        name: 'En línea o en esquina',
        text: 'Una ficha sigue recto o dobla en ángulo recto, borde con borde, nunca en forma de T. De un doble sale derecha, desde el centro de un lado largo o desde un extremo.',
      },
      3: {
        name: 'Dobles atravesados y centrados',
        text: 'Un doble cruza la punta, con su centro en la mitad libre: nunca en línea, descentrado ni en esquina.',
      },
      4: { name: 'Una sola vecina', text: 'Una ficha nueva no tapa nada, y solo toca a la ficha a la que se une.' },
      5: {
        name: 'Dejar la cadena abierta',
        text: 'Deja espacio para una ficha en cada punta. A un doble le basta un lado libre, y una punta ya no lo necesita cuando están puestas las siete fichas de su número.',
      },
    },
  },
  end: {
    title: 'El final de una ronda',
    out: 'Si pones tu última ficha, dominas: ganas la ronda.',
    blocked:
      'Si nadie puede jugar ni robar, hay tranca. Gana quien tiene menos puntos en la mano, y si hay empate ganan todos los empatados.',
  },
  score: {
    title: 'La cuenta',
    text: '¡Los puntos son malos! Quien gana la ronda no suma ninguno. Los demás suman los que les quedan en la mano.',
    example: 'Un ejemplo: dominas tú',
    player: 'Jugador',
    left: 'Le quedan',
    points: 'Puntos',
    none: 'Ninguna',
    sum: (pips, total) => `${pips.join(' + ')} = ${total}`,
    match: (target) =>
      `Se juegan rondas hasta que alguien tenga ${f.number(target)} puntos o más. El total más bajo gana la partida, y los totales iguales comparten la victoria.`,
  },
  teams: {
    title: 'Dos contra dos',
    text: 'Los compañeros se sientan frente a frente y llevan una sola cuenta. Cada uno toma siete fichas, así que no hay pozo.',
    score:
      'Cuando uno domina, la pareja gana la ronda y no suma nada. La otra suma los puntos de sus dos manos. En una tranca, cada pareja cuenta sus dos manos juntas.',
    partners:
      'Así es el Clásico 2 contra 2, donde los puntos son malos. En Por parejas y en los juegos de club se anota al revés: los puntos son de la pareja que gana la ronda, y gana el total más alto.',
  },
  presets: {
    title: 'Los juegos',
    text: 'Elige uno al empezar una partida.',
    about: {
      classic: 'El juego de esta página.',
      'classic-2v2': 'El Clásico para cuatro, dos contra dos.',
      'first-steps': 'El Clásico con las fichas a la vista, y solo a 25 puntos.',
      draw: 'Una sola línea con dos puntas. Quien gana la ronda anota los puntos de los demás, y quien dominó sale en la siguiente. Gana el primero en llegar a 100.',
      block: 'Como Con pozo, pero nadie roba: si ninguna va, pasas.',
      partners: 'Como Con pozo, pero dos contra dos y con todas las fichas repartidas. De él nacen los juegos de club.',
      'all-fives':
        'Solo el primer doble abre ramas, y anotas cada vez que las puntas suman 5, 10, 15… Quien dominó sale en la ronda siguiente. Gana el primero en llegar a 150.',
      stars:
        'Cinco fichas cada uno, a la vista. Cada ronda ganada es una estrella, y con tres se gana: para quien aún no sabe leer ni sumar.',
      dominican:
        'En parejas, a 200. Quien gana anota todos los puntos de la mesa y sale en la siguiente. La tranca es del jugador con menos. La capicúa, el pase de salida y el pase corrido pagan 25.',
      'puerto-rican':
        'En parejas, a 500. Quien gana anota todos los puntos de la mesa y sale en la siguiente. La capicúa y el chuchazo pagan 100, y las cuatro primeras rondas tienen premio.',
      venezuelan: 'En parejas, a 100. En la primera ronda sale el doble más alto, y luego la mano va rotando.',
      cuban:
        'En parejas, a 100, con el doble nueve: diez fichas cada uno, y 15 quedan dormidas. La tranca es del jugador con menos, y quien gana sale en la siguiente.',
      jamaican:
        'En parejas, a raya por ronda. La tranca es del jugador con menos, y quien gana sale en la siguiente. Si gana la pareja que está en cero, se borran las rayas: hacen falta seis seguidas, y unas cuarenta rondas.',
      'cut-throat':
        'Cuatro jugadores con siete fichas cada uno, sin parejas. Quien gana la ronda se anota una raya y sale en la siguiente. Gana el primero en llegar a seis.',
      brazilian:
        'Por parejas, con seis fichas cada uno y cuatro dormidas. Una ronda vale 1, o hasta 4 según cómo se domine, y una tranca empatada aparta un punto. Gana quien llega a seis.',
      kozel:
        'Por parejas. Quienes pierden anotan sus propios puntos, desde 13. Sale el 1-1, y el 0-0 solo cuenta 25. La pareja que llega a 101 es el chivo.',
      'fives-and-threes':
        'Una línea, sin robar. Si la suma de las puntas se divide entre cinco o tres, anotas el cociente. Dominar vale 1. Hay que llegar a 61 justos.',
    },
  },
  club: {
    title: 'Los juegos de club',
    text: 'Cada mesa los juega a su manera, sobre todo en quién gana la tranca y quién sale después. Aquí va una forma común de cada uno: pon la tuya en las reglas de la casa y guárdala como Mi mesa.',
    wordsTitle: 'Palabras de la mesa',
    words: [
      ['Capicúa o capicú', 'Dominar con una ficha que va por las dos puntas, cuando son distintas.'],
      ['Chuchazo', 'Dominar con la chucha, el 0-0.'],
      ['Pase de salida', 'Sales, y el siguiente no lleva.'],
      ['Pase corrido', 'Juegas y pasan todos los demás, también tu pareja.'],
      ['Tranque o tranca', 'El juego se cierra: nadie puede jugar.'],
      ['La mano', 'Tener la salida.'],
      ['Pose', 'En Jamaica, la salida.'],
      ['Love', 'En Jamaica, el cero.'],
      ['Six love', 'Seis rondas seguidas, con la otra pareja en cero.'],
      [
        'Batida',
        'En Brasil, dominar: simples, de carroça con un doble, lá e lô por las dos puntas, o cruzada con un doble por las dos.',
      ],
      ['Dorme', 'En Brasil, las cuatro fichas que no se reparten.'],
      ['Kozel', 'En Rusia, el chivo: la pareja que pierde. La tranca es una ryba, un pez.'],
      ['Chip', 'En un pub británico, dominar.'],
    ],
  },
  house: {
    title: 'Reglas de la casa',
    text: 'Arma tu propio juego con estas. En cada grupo, la primera es la regla del Clásico.',
    fivesPicture: (ends, total) => `Las puntas suman ${ends.join(' + ')}: ${total} puntos.`,
    more: 'Y además',
  },
  tips: {
    title: 'Algunos consejos',
    list: [
      'Juega pronto las fichas altas. Son las que más cuestan si te quedas con ellas.',
      'Juega un doble en cuanto puedas. Solo va con un número.',
      'Guarda muchos números distintos en la mano, para que siempre vaya alguna.',
      'Cuando alguien roba o pasa, recuerda los números que le faltaban y déjalos en las puntas.',
      'Cada número está en siete fichas. Cuéntalas para saber cuáles faltan.',
    ],
  },
  history: {
    title: 'De dónde viene',
    origin:
      'En China ya se jugaba al dominó en el siglo XIII, aunque su origen se discute. Las fichas representan las 21 tiradas distintas de dos dados.',
    europe: 'En el siglo XVIII llegó a Europa, probablemente por Italia, donde se hacía de hueso, marfil o madera.',
    today:
      'En los dos siglos siguientes dio la vuelta al mundo y echó raíces en América Latina y el Caribe. Los torneos se juegan dos contra dos.',
  },
};
