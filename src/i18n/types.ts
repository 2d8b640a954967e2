/** A player or a team, as a sentence needs them. */
export interface Who {
  readonly name: string;
  /** The human, or the human's team. */
  readonly you: boolean;
  /** More than one player. */
  readonly plural: boolean;
}
