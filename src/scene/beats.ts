/** Which arrangement the screen has. */
export type Stage = 'recall' | 'play' | 'summary' | 'standings';

/** One step of what is shown. Those of an ending follow one another by the clock, and the others wait for the player. */
export type Beat =
  'recall' | 'play' | 'landing' | 'turning' | 'counting' | 'scored' | 'summary' | 'cheering' | 'standings';

interface Step {
  readonly stage: Stage;
  /** The score sheet does not have the round's last move yet. */
  readonly isUncounted?: true;
  /** How long it lasts, what comes then, and where a tap leads instead. */
  readonly passes?: { readonly ms: number; readonly next: Beat; readonly skip: Beat };
}

export const BEATS: Readonly<Record<Beat, Step>> = {
  recall: { stage: 'recall' },
  play: { stage: 'play' },
  // The last tile is slammed down, or the ends are locked.
  landing: { stage: 'play', isUncounted: true, passes: { ms: 750, next: 'turning', skip: 'turning' } },
  turning: { stage: 'summary', isUncounted: true, passes: { ms: 650, next: 'counting', skip: 'summary' } },
  counting: { stage: 'summary', isUncounted: true, passes: { ms: 550, next: 'scored', skip: 'summary' } },
  scored: { stage: 'summary', passes: { ms: 600, next: 'summary', skip: 'summary' } },
  summary: { stage: 'summary' },
  cheering: { stage: 'standings', passes: { ms: 2800, next: 'standings', skip: 'standings' } },
  standings: { stage: 'standings' },
};

/** In seconds from the start of their beat. Sounds are timed by these, and the style sheets move to the same figures. */
export const CUES = { slam: 0.5, topple: 0.45, toppled: 1.4 } as const;
