import type { NotedMove } from '../analysis/index.ts';
import { Card } from '../ui/Card.tsx';
import parts from './parts.module.css';
import { useStudy } from './study.ts';

export function Notes({ notes }: { notes: readonly NotedMove[] }) {
  const { words, linkTo } = useStudy();
  if (notes.length === 0) return null;
  return (
    <Card heading={words.t('online.notes.tab')}>
      {notes.map((note, index) => (
        <div key={index} className={parts.note}>
          <p className={parts.about}>
            {linkTo(note.moment, words.moment(note.moment))} · {words.move(note)[0]}
          </p>
          <p>{note.text}</p>
        </div>
      ))}
    </Card>
  );
}
