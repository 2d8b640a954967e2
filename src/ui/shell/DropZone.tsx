import { useState, type ReactElement } from 'react';
import { useApp, useMessages } from '../services/app';
import { openFiles } from '../services/files-on-demand';
import { useListener } from '../services/useListener';
import styles from './notices.module.css';

/** Takes a file that is dropped on any screen. */
export function DropZone(): ReactElement | null {
  const t = useMessages();
  const app = useApp();
  const [isOver, setOver] = useState(false);

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') void openFiles(app, [...event.dataTransfer.files], 'match');
  }
  useListener('dragover', onDrag);
  useListener('dragleave', onDrag);
  useListener('drop', onDrag);

  return isOver ? <p className={styles.dropZone}>{t.app.notices.drop}</p> : null;
}
