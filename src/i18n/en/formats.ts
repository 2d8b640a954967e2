import { formatsFor, TWO_FORMS, type Counting, type TwoForms } from '../intl';

export const f: Counting<TwoForms> = formatsFor('en-GB', TWO_FORMS);
