import { useEffect, useEffectEvent, useState } from 'react';

const isTyping = (target: EventTarget | null): boolean =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/** Hears of whatever is dropped on the page or pasted into it. Says whether files are being dragged over it. */
export function useArrivals(onFiles: (files: readonly File[]) => void, onText: (text: string) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const take = useEffectEvent((event: Event, data: DataTransfer | null) => {
    setDragging(false);
    const files = [...(data?.files ?? [])];
    const text = isTyping(event.target) ? '' : (data?.getData('text') ?? '');
    if (files.length === 0 && text.trim() === '') return;
    event.preventDefault();
    if (files.length > 0) onFiles(files);
    else onText(text);
  });
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const hover = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(true);
    };
    addEventListener('dragover', hover, { signal });
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setDragging(false), { signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
    return () => leaving.abort();
  }, []);
  return dragging;
}
