import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { goOn } from '../../store/session';
import { Button } from '../parts/controls';
import { oncePerTap } from '../parts/repeat-guard';

/** Leaves the rules recall or a round's summary. */
export function GoOn({ label }: { label: string }): ReactElement {
  return (
    <Button primary data-action="continue" onClick={oncePerTap(goOn)}>
      <span>{label}</span>
      <ArrowRight size={18} />
    </Button>
  );
}
