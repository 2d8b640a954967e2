import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../kit/controls';
import { useApp } from '../services/app';

/** Leaves the rules recall or a round's summary. */
export function GoOn({ label }: { label: string }): ReactElement {
  const { director } = useApp();
  return (
    <Button primary data-action="continue" onPress={director.goOn}>
      <span>{label}</span>
      <ArrowRight size={18} />
    </Button>
  );
}
