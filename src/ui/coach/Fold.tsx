import { ChevronDown, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './coach.module.css';

interface FoldProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly children: ReactNode;
}

export function Fold({ icon: Icon, title, children }: FoldProps): ReactElement {
  return (
    <details className={styles.fold}>
      <summary>
        <Icon size={20} />
        <span>{title}</span>
        <ChevronDown size={18} />
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
