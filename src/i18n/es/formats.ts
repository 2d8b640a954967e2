import { formatsFor, localeOf, TWO_FORMS, type Counting, type TwoForms } from '../intl';

/** Spain writes 1,5 and the Dominican Republic 1.5. */
export const f: Counting<TwoForms> = formatsFor(localeOf('es'), TWO_FORMS);
