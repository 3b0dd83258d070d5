import { useMemo, useState, type ReactNode } from 'react';
import { MAX_NOTE_LENGTH, MAX_NOTES, placeNotes, type PlacedNote } from '../../../records/index.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { useTrainingWords } from '../../training/words.ts';
import { useSlots, useViewpoint, useWords } from '../context.ts';
import { tellMove } from '../time/told.ts';
import { NotesContext, useNotes, type Notes } from './context.ts';
import styles from './Notes.module.css';

const NONE: readonly PlacedNote[] = [];

/** Holds the note that is being written above all that a move draws anew, so that no move takes it away. */
export function WithNotes({ children }: { children: ReactNode }) {
  const { source, snapshot } = useViewpoint();
  const { history } = snapshot;
  const [open, setOpen] = useState<PlacedNote>();
  const placed = useMemo(
    () => (snapshot.notes?.[0] ? placeNotes(snapshot.history.lines, snapshot.notes) : NONE),
    [snapshot],
  );
  const value = useMemo((): Notes => {
    const on = (moment: number) =>
      placed.find((note) => note.moment === moment && !note.undone) ?? {
        move: history.numberAt(moment),
        text: '',
        moment,
        undone: false,
      };
    return { placed, edit: source.annotate && ((which) => setOpen(typeof which === 'number' ? on(which) : which)) };
  }, [source, history, placed]);
  return (
    <NotesContext value={value}>
      {children}
      {open && <NoteDialog note={open} onClose={() => setOpen(undefined)} />}
    </NotesContext>
  );
}

function NoteDialog({ note, onClose }: { note: PlacedNote; onClose: () => void }) {
  const t = useTrainingWords();
  const words = useWords();
  const { source, snapshot } = useViewpoint().real;
  const { hosted } = useSlots();
  const [text, setText] = useState(note.text);
  const [told] = useState(() => (note.undone ? t('notes.undone') : tellMove(snapshot.history, note.moment - 1, words)));
  const isFull = useNotes().placed.length >= MAX_NOTES && !note.text;
  const isEmpty = text.trim() === '';
  return (
    <Dialog
      heading={note.undone ? t('notes.label') : t('notes.heading', { moment: note.moment })}
      onDismiss={onClose}
      confirm={{
        label: t(isEmpty && note.text ? 'notes.remove' : 'notes.save'),
        disabled: isFull || (isEmpty && !note.text),
        onConfirm() {
          source.annotate?.({ move: note.move, text });
          onClose();
        },
      }}
    >
      <p>{told}</p>
      <Field
        hideLabel
        label={t('notes.label')}
        hint={`${t('notes.length', { length: text.length, most: MAX_NOTE_LENGTH })} ${t(hosted ? 'notes.online' : 'notes.local')}`}
        error={isFull && t('notes.full', { most: MAX_NOTES })}
      >
        {(wiring) => (
          <textarea
            {...wiring}
            rows={5}
            maxLength={MAX_NOTE_LENGTH}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        )}
      </Field>
    </Dialog>
  );
}

/** The notes at a moment, each of which opens when it is pressed. */
export function NotesAt({ moment, as: Row = 'div' }: { moment: number; as?: 'li' | 'div' }) {
  const here = useNotes().placed.filter((note) => note.moment === moment);
  return here.map((note) => (
    <Row key={note.move} className={styles.row}>
      <NoteButton note={note} />
    </Row>
  ));
}

function NoteButton({ note }: { note: PlacedNote }) {
  const t = useTrainingWords();
  const { edit } = useNotes();
  return (
    <button type="button" className={styles.note} title={t('notes.edit')} onClick={() => edit?.(note)}>
      <Icon name="notes" size={14} />
      <span>
        {note.undone && <small>{t('notes.undone')}</small>}
        {note.text}
      </span>
    </button>
  );
}
