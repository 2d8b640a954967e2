import type { OptionKey, Rules } from '../engine';

/** A player or a team, as a sentence needs them. */
export interface Who {
  readonly name: string;
  /** The human, or the human's team. */
  readonly you: boolean;
  readonly isTeam: boolean;
}

export interface Explained {
  readonly name: string;
  /** What it means, with an example. */
  readonly about: string;
}

/** A switch or an amount is explained as a whole, and a choice value by value. */
export type OptionWords<Value> = boolean extends Value
  ? Explained
  : number extends Value
    ? Explained
    : { readonly name: string; readonly values: Readonly<Record<Value & (string | number), Explained>> };

export type HouseRulesMessages = { readonly [Key in OptionKey]: OptionWords<Rules[Key]> };

/** The options that have a line of their own on the rules card. Other lines tell the rest. */
export type CardKey = Exclude<OptionKey, 'target' | 'players' | 'openHands'>;

/** A line is asked for only where its rule is in force. */
export type Recall = Readonly<Record<CardKey, (rules: Rules, partner: string) => string>>;

/** The few short lines that stand before the first deal. */
export interface Brief {
  readonly scoring: (rules: Rules) => string;
  readonly partner: (name: string) => string;
  /** The names of the house's bonuses and twists. */
  readonly extras: (names: readonly string[]) => string;
}

export interface AwardWords {
  /** On the summary and the score sheet. */
  readonly name: string;
  /** What players call out when it happens. */
  readonly call?: string;
}
