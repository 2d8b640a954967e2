import { trailPath } from '../../../progress/trails';
import { COURSE_LENGTH } from '../../../puzzles/placement';
import { puzzlePath } from '../../diagram/paths';

/** The course leads on into the trails. The generated puzzles after it open by their links alone. */
export const pathTo = (id: string): string => (Number(id) === COURSE_LENGTH + 1 ? trailPath('next') : puzzlePath(id));
