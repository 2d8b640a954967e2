import type { MatchesMessages } from '../en/matches';
import { f } from './formats';

export const matches: MatchesMessages = {
  unfinished: 'Sin terminar',
  finished: 'Terminadas',
  none: 'Aún no hay partidas. Todas las que juegues se guardan aquí.',
  notDealt: 'Aún sin repartir',
  won: 'Ganada',
  lost: 'Perdida',
  showMore: (count) => `Ver más (${f.plural(count, 'queda', 'quedan')} ${f.number(count)})`,
  actionsFor: (match) => `Exportar, compartir o eliminar: ${match}`,
  export: 'Exportar como archivo',
  shareTitle: 'Exportar o compartir',
  shareAbout: 'Un archivo o un enlace contiene toda la partida, con todas las manos.',
  link: 'Enlace',
  copy: 'Copiar el enlace',
  delete: 'Eliminar',
  files: 'Archivos',
  import: 'Importar una partida',
  backUp: 'Guardar una copia',
  restore: 'Restaurar una copia',
  filesAbout:
    'Una copia de seguridad contiene tus partidas, tus ajustes y tu progreso. Al restaurarla se suma a lo que ya hay. También puedes soltar un archivo en esta página.',
  setAside: 'Apartado',
  why: {
    damaged: 'Estos datos están dañados. Se conservan tal como están.',
    newer: 'Estos datos son de una versión más reciente. Se conservan tal como están.',
  },
  download: 'Descargar',
};
