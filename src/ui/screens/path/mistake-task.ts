import type { Verdict } from '../../../coach/advice';
import { ideaOf } from '../../../coach/ideas';
import { applyMove, isPlacement, moveKey, rewind, seatView, type Placement, type Round } from '../../../engine';
import type { Messages } from '../../../i18n';
import type { Coach } from '../../../state/coach-client';
import { describeVerdict, nameMove, sentences } from '../../coach/words';
import type { Task } from '../../exercise/task';
import { playersOf } from '../../players/players';

/** A choice from a match, with the coach's verdict on every move that was open. */
export interface Retrial {
  readonly position: Round;
  readonly played: Placement;
  readonly verdicts: ReadonlyMap<string, Verdict>;
}

/** Throws if the coach fails, or if that move was no choice between tiles. */
export async function retrialOf(coach: Coach, round: Round, index: number): Promise<Retrial> {
  const played = round.history[index]?.move;
  if (!played || !isPlacement(played)) throw new RangeError(`Move ${index + 1} placed no tile.`);
  const position = rewind(round, index);
  const view = seatView(position);
  const verdicts = new Map<string, Verdict>();
  for (const move of view.legal.filter(isPlacement)) {
    const verdict = (await coach.askVerdict(view, move))?.verdict;
    if (!verdict) throw new Error(`The coach gave no verdict on ${moveKey(move)}.`);
    verdicts.set(moveKey(move), verdict);
  }
  return { position, played, verdicts };
}

/** Any move that a review would not mark as a fault solves it. A wrong one gets the idea, but not the answer. */
export function mistakeTask(t: Messages, { position, played, verdicts }: Retrial): Task {
  const words = t.lessons.mistakes;
  const { rules } = position;
  const setting = { t, rules, players: playersOf(t, rules, []) };

  function verdictOn(move: Placement): Verdict {
    const verdict = verdicts.get(moveKey(move));
    if (!verdict) throw new RangeError(`${moveKey(move)} is not a legal move here.`);
    return verdict;
  }

  const original = verdictOn(played);
  const story = sentences(words.inMatch(nameMove(t, played)), describeVerdict(setting, original));
  return {
    position,
    goal: words.goal,
    showsClues: false,
    judge(_, move) {
      const verdict = verdictOn(move);
      const line = [applyMove(position, move)];
      if (verdict.grade === 'best') return { kind: 'met', line, text: story };
      if (verdict.grade === 'good') return { kind: 'met', line, text: sentences(words.goodToo, story) };
      const idea = ideaOf(verdict.reason);
      const fault = moveKey(move) === moveKey(played) ? words.same : words.worse;
      return { kind: 'missed', line, text: sentences(fault, idea && words.hint(t.app.ideas[idea])) };
    },
    answer: () => ({ line: [applyMove(position, original.move)], text: story }),
  };
}
