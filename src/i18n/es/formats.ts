import { formatsFor, type Formats } from '../intl';

export const f: Formats = formatsFor('es');
