import type { ReactElement } from 'react';
import { CHOICES, endCounts, PRESET_NAMES, sum, type Chain } from '../../engine';
import { useMessages } from '../parts/messages';
import { Diagram } from './Diagram';

/** The chapters on the other ways to play. */

type Entry = readonly [name: string, text: string];

const Entries = ({ entries }: { entries: readonly Entry[] }): ReactElement => (
  <dl className="rulebook-entries">
    {entries.map(([name, text]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{text}</dd>
      </div>
    ))}
  </dl>
);

export function Teams(): ReactElement {
  const { teams } = useMessages().rulebook;
  return (
    <>
      <p>{teams.text}</p>
      <p>{teams.score}</p>
    </>
  );
}

export function Presets(): ReactElement {
  const { rulebook, options } = useMessages();
  return (
    <>
      <p>{rulebook.presets.text}</p>
      <Entries entries={PRESET_NAMES.map((name) => [options.presets[name].name, rulebook.presets.about[name]])} />
    </>
  );
}

interface OptionProps<Value extends string> {
  readonly values: readonly Value[];
  readonly names: { readonly label: string; readonly values: Readonly<Record<Value, string>> };
  readonly texts: Readonly<Record<Value, string>>;
}

function Option<Value extends string>({ values, names, texts }: OptionProps<Value>): ReactElement {
  return (
    <>
      <h3>{names.label}</h3>
      <Entries entries={values.map((value) => [names.values[value], texts[value]])} />
    </>
  );
}

const FIVES_CHAIN: Chain = [
  { kind: 'lead', tile: '3-3' },
  { kind: 'join', tile: '3-1', pip: 3, target: '3-3' },
  { kind: 'join', tile: '4-1', pip: 1, target: '3-1' },
];

export function HouseRules(): ReactElement {
  const { rulebook, options } = useMessages();
  const { house } = rulebook;
  const ends = endCounts(FIVES_CHAIN, 'spinner');
  return (
    <>
      <p>{house.text}</p>
      <Option values={CHOICES.doubles} names={options.doubles} texts={house.doubles} />
      <Option values={CHOICES.draw} names={options.draw} texts={house.draw} />
      <Option values={CHOICES.lead} names={options.lead} texts={house.lead} />
      <Option values={CHOICES.scoring} names={options.scoring} texts={house.scoring} />
      <Diagram tiles="3/3@0,0 3|1@2,1 1|4@6,1" ringsEnds caption={house.fivesPicture(ends, sum(ends))} />
      <h3>{house.more}</h3>
      <Entries
        entries={(['handSize', 'playAgain', 'openHands', 'target'] as const).map((key) => [options[key], house[key]])}
      />
    </>
  );
}
