import type { HouseRulesMessages } from '../types';

export const houseRules: HouseRulesMessages = {
  scoring: {
    name: 'Puntuación',
    values: {
      'own-pips': {
        name: 'Tus puntos van en tu contra',
        about: 'Si pierdes la ronda con el 6-4 en la mano, sumas 10. Gana el total más bajo.',
      },
      'winner-takes': {
        name: 'El ganador se lleva los puntos',
        about:
          'Quien gana anota puntos que quedan en las manos: 12 y 5 suman 17. Tras una tranca con empate, nadie anota.',
      },
      fives: {
        name: 'Cincos',
        about:
          'Si dejas puntas de 6 y 4, anotas 10. Un doble cuenta sus dos mitades mientras tenga un lado largo libre, y luego nada. Quien gana la ronda anota también los puntos de sus rivales, redondeados al cinco más cercano: 13 son 15. Llegar a la meta gana al instante. No se cuentan cincos si todos los dobles abren ramas.',
      },
      'fives-and-threes': {
        name: 'Cincos y treses',
        about:
          'Si las puntas suman 9 anotas 3, con 10 anotas 2, y con 15, 8. Tu última ficha vale 1 más. Hay que llegar justo a la meta.',
      },
      rounds: {
        name: 'Una raya por ronda',
        about: 'Ganar la ronda, por 1 punto o por 50, vale una raya. Una tranca con empate no da ninguna.',
      },
    },
  },
  target: {
    name: 'Jugar a',
    about: 'Hasta 1000 puntos, o hasta 20 rayas. Lo usual es jugar a 100 o 200 puntos, o a 6 rayas.',
  },
  collect: {
    name: 'Qué puntos anota el ganador',
    values: {
      others: { name: 'Los de los rivales', about: 'A ellos les quedan 20 puntos y a tu lado 8: anotas 20.' },
      all: { name: 'Los de toda la mesa', about: 'A ellos les quedan 20 puntos y a tu lado 8: anotas 28.' },
      difference: { name: 'La diferencia', about: 'Ellos tienen 20 puntos y tu lado 8: anotas 12.' },
    },
  },
  entry: {
    name: 'Para entrar',
    about:
      'Hasta que anotes, lo que no llegue a esto no se apunta. Con 10, un primer 5 no vale nada. Con 13, tampoco 12 puntos en mano.',
  },
  love: {
    name: 'Six love',
    about:
      'Una victoria que no deje a nadie en cero borra todas las rayas. Si vas 5–0 y pierdes una ronda, se vuelve a 0–0.',
  },
  capicua: {
    name: 'Capicúa',
    about:
      'Un premio por dominar con una ficha que va por las dos puntas: hay un 5 y un 2, y tu última ficha es el 5-2.',
  },
  chuchazo: { name: 'Chuchazo', about: 'Un premio por dominar con la chucha, el 0-0.' },
  openingPass: {
    name: 'Pase de salida',
    about:
      'Un premio si sales y el siguiente pasa. Se cobra una vez con un doble como el 6-6, y dos con una mixta como el 6-5.',
  },
  passAround: {
    name: 'Pase corrido',
    about: 'Un premio cada vez que todos los demás pasan con tu ficha: pones el 3-3, nadie lleva 3 y vuelves a jugar.',
  },
  roundPrizes: {
    name: 'Premios en las primeras rondas',
    about: 'Las cuatro primeras rondas dan a quien las gana 100, 75, 50 y 25. Si hay empate, ese premio se pierde.',
  },
  players: { name: 'Jugadores', about: 'Tú y de uno a cinco bots.' },
  teams: { name: 'Dos contra dos', about: 'Tu pareja se sienta enfrente.' },
  set: {
    name: 'Las fichas',
    values: {
      6: { name: 'Doble seis', about: '28 fichas, del 0-0 al 6-6.' },
      9: {
        name: 'Doble nueve',
        about:
          '55 fichas, del 0-0 al 9-9, en una línea y sin robar. Cuatro jugadores toman diez cada uno, y 15 quedan dormidas.',
      },
    },
  },
  handSize: {
    name: 'Fichas por jugador',
    about: 'Con tres, la ronda es rápida. Con siete entre cuatro, no queda pozo.',
  },
  openHands: { name: 'Fichas a la vista', about: 'Todos ven todas las manos, los bots también. El pozo sigue oculto.' },
  doubles: {
    name: 'Dobles',
    values: {
      branch: {
        name: 'Todos con ramas',
        about: 'Cada doble abre todos sus lados libres: al 4-4 se unen tres cuatros más.',
      },
      spinner: {
        name: 'El primero con ramas',
        about:
          'Solo el primer doble de la ronda abre sus extremos, una vez cubiertos sus dos lados largos: una cruz de cuatro brazos.',
      },
      line: { name: 'Sin ramas', about: 'Al 4-4 se une un solo cuatro más, así que siempre hay dos puntas.' },
    },
  },
  playAgain: {
    name: 'Repetir turno tras un doble',
    about: 'Pones el 4-4, y luego otra ficha si te va alguna. Si no, ni robas ni pasas.',
  },
  draw: {
    name: 'Robar del pozo',
    values: {
      'until-playable': {
        name: 'Hasta poder jugar',
        about: '¿Necesitas un 6? Roba hasta tenerlo. Con el pozo vacío, pasa.',
      },
      one: { name: 'Una ficha', about: '¿Necesitas un 6? Roba una vez. Juega la ficha si va, y si no, pasa.' },
      none: {
        name: 'No se roba',
        about: '¿Necesitas un 6? Pasa. Las fichas no repartidas quedan dormidas, sin que nadie las vea.',
      },
    },
  },
  block: {
    name: 'Quién gana la tranca',
    values: {
      'lightest-side': {
        name: 'El bando con menos',
        about: 'Tienes 2 puntos y tu pareja 20, contra 8 y 9: ganan ellos, 17 contra 22.',
      },
      'lightest-hand': {
        name: 'El jugador con menos',
        about: 'Tienes 2 puntos y tu pareja 20, contra 8 y 9: tus 2 ganan por los dos.',
      },
      'fewest-tiles': {
        name: 'Menos fichas',
        about: 'Tu lado tiene tres fichas y el suyo cuatro: ganas. Si son las mismas, gana quien tiene menos puntos.',
      },
    },
  },
  loneBlank: { name: 'El doble blanco solo', about: 'Si solo te queda el 0-0, cuenta estos puntos.' },
  finishes: {
    name: 'Cierres',
    about:
      'Dominar vale 2 con un doble, 3 con una ficha que va por dos puntas distintas, y 4 con un doble que va por las dos.',
  },
  carry: {
    name: 'Acumular el empate',
    about: 'Una tranca empatada aparta un punto, y quien gana la ronda siguiente se lo lleva también.',
  },
  redeal: {
    name: 'Repartir de nuevo con cinco dobles',
    about: 'Si una mano tiene cinco dobles o más, se barajan otra vez las fichas.',
  },
  reserve: {
    name: 'Fichas que no se roban',
    about: 'Estas fichas se quedan en el pozo. Cuando solo quedan ellas, pasas.',
  },
  top: {
    name: 'Qué doble sale',
    values: {
      highest: { name: 'El más alto', about: 'Primero el 6-6, luego el 5-5, y así hacia abajo.' },
      lowest: {
        name: 'El más bajo',
        about:
          'Primero el 1-1, luego el 2-2 y así hacia arriba, y el 0-0 al final. Sustituye al doble más alto donde este se nombra.',
      },
    },
  },
  firstLead: {
    name: 'Salida heredada',
    about: 'La fija Cambiar de asiento, para que vuelva a salir la mano que salió en esa ronda.',
  },
  lead: {
    name: 'Quién sale',
    values: {
      'highest-double': { name: 'El doble más alto', about: 'Si tienes el 6-6, debes salir con él, en cada ronda.' },
      free: {
        name: 'Quien lo tiene, con cualquier ficha',
        about: 'Si tienes el 6-6, sales tú, con la ficha que quieras.',
      },
      winner: {
        name: 'Quien dominó',
        about:
          'Si dominas, sales en la siguiente con cualquier ficha. Al principio, y tras una tranca, sale el doble más alto.',
      },
      rotate: {
        name: 'Por turnos',
        about: 'Sales tú en la primera ronda, el de tu derecha en la segunda, y así, con cualquier ficha.',
      },
      'round-winner': {
        name: 'Quien ganó la ronda',
        about:
          'Si dominas o ganas la tranca, sales en la siguiente con cualquier ficha; tras una tranca, sale el de la pareja que tenga menos. Al principio, tras un empate y cuando se borran las rayas, sale el doble más alto.',
      },
      next: {
        name: 'El doble más alto, y luego por turnos',
        about: 'Si tu 6-6 abre la primera ronda, en la segunda sale el de tu derecha, con cualquier ficha.',
      },
    },
  },
};
