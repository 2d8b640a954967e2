import type { LucideIcon } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Button } from '../kit/controls';
import { useApp } from '../services/app';
import { openFiles } from '../services/files-on-demand';

interface FileButtonProps {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly expected: 'match' | 'backup';
}

export function FileButton({ label, icon, expected }: FileButtonProps): ReactElement {
  const app = useApp();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        name={expected}
        hidden
        multiple
        onChange={({ target }) => {
          void openFiles(app, [...(target.files ?? [])], expected);
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}
