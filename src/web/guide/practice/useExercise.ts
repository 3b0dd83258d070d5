import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import { Exercise, type Assignment } from '../../../guide/lessons/exercise.ts';
import type { Save } from '../../../records/index.ts';
import { guidedSource } from './guided-source.ts';

/** Long enough to follow what a rival does. */
const MS_PER_MOVE = 450;

/** Puts an exercise on the table, and plays the rivals' part. */
export function useExercise(position: () => { assignment: Assignment; save: Save }) {
  const [misplaced, setMisplaced] = useState<number>();
  const [{ exercise, source }] = useState(() => {
    const { assignment, save } = position();
    const made = new Exercise(assignment, save);
    const { match, floor } = made;
    const held = [assignment.hero];
    return {
      exercise: made,
      source: guidedSource(match, {
        held: () => (made.verdict === undefined ? held : []),
        floor,
        move: (actions, options) => made.move(actions, options),
        onOther: () => setMisplaced(match.entry),
      }),
    };
  });
  const { game, entry } = useStore(source.snapshot);
  const { match, awaited, verdict, assignment, floor } = exercise;
  const isRivals = awaited !== undefined && awaited !== assignment.hero;
  useEffect(() => {
    if (!isRivals) return;
    const { next } = exercise;
    const timer = setTimeout(
      () => exercise.match.perform({ type: 'move', actions: [next] }),
      next.type === 'pass' ? MS_PER_MOVE / 3 : MS_PER_MOVE,
    );
    return () => clearTimeout(timer);
  }, [exercise, isRivals, entry]);

  return {
    exercise,
    source,
    game,
    verdict,
    isOwnTurn: awaited === assignment.hero,
    /** The reader has just asked for something that an exercise does not have. */
    misplaced: misplaced === entry,
    restart: () => void match.perform({ type: 'undo', to: floor }),
  };
}
