import { deduce } from '../bots/deductions';
import { isPlacement, sum, weight, type Placement, type SeatView } from '../engine';
import { aftermathOf, flawsIn, meritsIn, type Claim, type Flaw, type Merit } from './merits';

export type { Merit } from './merits';

/** Why one move is above another. */
export type Reason =
  | { readonly code: 'only' | 'certain' | 'search' }
  /** `than` is the rival's count of the same thing. */
  | (Exclude<Claim, { code: 'block' }> & { readonly than?: number })
  /** `chance` is the search's estimate of winning the count, and 1 only if that is proven. */
  | (Extract<Claim, { code: 'block' }> & { readonly chance: number })
  | Flaw;

/** What the search has found out about a move. */
export interface Assessed {
  readonly move: Placement;
  readonly roundChance: number;
  readonly certainWin: boolean;
}

/** A smaller lead, such as one pip more shed, explains nothing. */
const LEAST_LEAD = 1.5;

/** A reason of this weight shows how a sure win comes about, which teaches more than that it is sure. */
const TELLS_HOW = 18;

const MOST_UNPROVEN = 0.99;

/** All that can truly be said for a move. */
export const meritsOf = (view: SeatView, move: Placement): Merit[] => meritsIn(aftermathOf(view, deduce(view), move));

type Weighed = readonly Merit<Claim | Flaw>[];

const ofKind = (merits: Weighed, { code }: Claim | Flaw): Weighed =>
  merits.filter(({ reason }) => reason.code === code);

const worthOf = (merits: Weighed): number => sum(merits.map(({ worth }) => worth));

/** These compare one count with the rival's. */
const MEASURES: readonly Claim['code'][] = ['scores', 'heavy', 'narrows', 'guards', 'caps', 'follows', 'variety'];

interface Lead {
  readonly reason: Claim | Flaw;
  readonly worth: number;
}

/** The claims that only `ours` has, each worth as much as its whole kind is ahead. */
function leadsOf(ours: Weighed, theirs: Weighed): Lead[] {
  const isShared = (claim: Claim | Flaw): boolean =>
    theirs.some(({ reason }) => JSON.stringify(reason) === JSON.stringify(claim));
  return ours
    .filter(({ reason }) => !isShared(reason))
    .flatMap(({ reason, worth }) => {
      const matching = ofKind(theirs, reason);
      const lead = Math.min(worth, worthOf(ofKind(ours, reason)) - worthOf(matching));
      if (!MEASURES.some((code) => code === reason.code)) return [{ reason, worth: lead }];
      const other = matching[0]?.reason;
      if (other && 'count' in other) return [{ reason: { ...reason, than: other.count }, worth: lead }];
      // Where the rival has no such count, as when it keeps the turn, only a score says anything by itself.
      return reason.code === 'scores' ? [{ reason, worth: lead }] : [];
    });
}

/** What a player can see of why the next seat is short of answers. */
const WHY_NARROW: readonly Reason['code'][] = ['shutsOut', 'starves', 'keepsLast', 'squares', 'suit'];

/** The weightiest, except that points scored come first, and that a cause is plainer than the count it leads to. */
function plainestOf(leads: readonly Lead[]): Lead | undefined {
  const ranked = leads.filter(({ worth }) => worth >= LEAST_LEAD).sort((a, b) => b.worth - a.worth);
  const score = ranked.find(({ reason }) => reason.code === 'scores');
  const cause = ranked[0]?.reason.code === 'narrows' && ranked.find(({ reason }) => WHY_NARROW.includes(reason.code));
  return score ?? (cause || ranked[0]);
}

/** Such a tile is not played for its weight, even if its rival is lighter still. */
function isLight({ legal }: SeatView, { tile }: Placement): boolean {
  const playable = new Set(legal.filter(isPlacement).map((move) => move.tile));
  return weight(tile) * playable.size < sum([...playable].map(weight));
}

/** What most sets a move above its rival. A last tile and a block are always named. */
export function reasonFor(view: SeatView, chosen: Assessed, rival: Assessed | null): Reason {
  const known = deduce(view);
  const after = aftermathOf(view, known, chosen.move);
  const merits = meritsIn(after);
  for (const { reason } of merits) {
    if (reason.code === 'out' || reason.code === 'target') return reason;
    if (reason.code !== 'block') continue;
    return { ...reason, chance: chosen.certainWin ? 1 : Math.min(MOST_UNPROVEN, chosen.roundChance) };
  }
  if (!rival) return { code: 'only' };

  const instead = aftermathOf(view, known, rival.move);
  const leads = [...leadsOf(merits, meritsIn(instead)), ...leadsOf([...flawsIn(instead)], [...flawsIn(after)])];
  const best = plainestOf(leads.filter(({ reason }) => reason.code !== 'heavy' || !isLight(view, chosen.move)));
  const isOnlySureWin = chosen.certainWin && !rival.certainWin;
  if (isOnlySureWin && (!best || best.worth < TELLS_HOW)) return { code: 'certain' };
  return best ? (best.reason as Reason) : { code: 'search' };
}
