import { awardsOf, presetRules, withRound, type AwardKind, type PresetName, type Round } from '../../src/engine';
import { randomMatch } from './games';

/** The first seeded match of a game in which a round passes the test, up to the end of that round. */
export function matchUntil(preset: PresetName, isWanted: (round: Round) => boolean) {
  for (let seed = 0; ; seed++) {
    const match = randomMatch(presetRules(preset), seed);
    const round = match.rounds.find(isWanted);
    if (round) return withRound(match, round);
  }
}

export const pays = (kind: AwardKind) => (round: Round) => awardsOf(round).some((award) => award.kind === kind);

/** A Jamaican match at the moment that three marks of the other pair are wiped. */
export const threeMarksWiped = () =>
  matchUntil('jamaican', (round) => pays('wipe')(round) && round.scoresBefore[1] === 3);
