import { useEffect, useState } from 'react';
import { useParams } from 'react-router';
import { earned } from '../../../guide/lessons/lesson.ts';
import { positionOf } from '../../../guide/puzzles.ts';
import { puzzlesOf } from '../../../guide/room.ts';
import { NoPage } from '../../app/DeadEnds.tsx';
import { Table } from '../../table/Table.tsx';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { puzzlePath, PUZZLES as LIST } from '../paths.ts';
import { recordProgress } from '../progress.ts';
import { useGuides, useLabels, useSample } from '../texts.ts';
import { Buttons, Card } from './Card.tsx';
import styles from './Practice.module.css';
import { useExercise } from './useExercise.ts';

function PuzzleTable({
  guide,
  game,
  number,
  puzzle,
  next,
}: ReturnType<typeof puzzlesOf>[number] & { next: number | undefined }) {
  const labels = useLabels();
  const { practice, puzzle: words } = labels;
  const { money } = useSample(guide.title).words;
  const { exercise, source, verdict, misplaced, restart } = useExercise(() => positionOf(game, puzzle));
  const [revealedAt, setRevealedAt] = useState<number>();
  const revealed = revealedAt === exercise.match.entry;
  const revenue = verdict === undefined ? undefined : (earned(exercise.attempt) ?? 0);
  const { best } = puzzle;
  useEffect(() => {
    // A run that was copied from the answer is no achievement.
    if (revenue !== undefined && revealedAt === undefined) recordProgress(puzzlePath(number), revenue / best);
  }, [revenue, revealedAt, number, best]);

  function reveal() {
    restart();
    exercise.match.perform({ type: 'move', actions: puzzle.answer });
    setRevealedAt(exercise.match.entry);
  }

  return (
    <Table
      source={source}
      lesson={verdict === undefined ? 'open' : 'over'}
      exit={{ to: LIST, label: labels.puzzles }}
      aside={
        <Card scene={verdict ?? ''} over={labels.puzzles} heading={words.name(number)}>
          {misplaced && <Notice tone="warning">{practice.notHere}</Notice>}
          {revenue === undefined ? (
            <>
              <p className={styles.goal}>{words.goal(puzzle.corporation)}</p>
              <p>{words.how}</p>
            </>
          ) : revealed ? (
            <Notice tone="info">{words.revealed(money(best))}</Notice>
          ) : verdict === 'solved' ? (
            <Notice tone="good" heading={practice.solved}>
              {words.solved(money(best))}
            </Notice>
          ) : (
            <Notice tone="warning" heading={practice.missed}>
              {words.short(money(revenue), money(best))}
            </Notice>
          )}
          {verdict !== undefined && (
            <Buttons>
              {verdict === 'solved' ? (
                <LinkButton look="primary" to={next ? puzzlePath(next) : LIST}>
                  {next ? words.next : labels.puzzles}
                </LinkButton>
              ) : (
                <Button onClick={reveal}>{words.reveal}</Button>
              )}
              <Button look={verdict === 'solved' ? 'plain' : 'primary'} onClick={restart}>
                {practice.again}
              </Button>
            </Buttons>
          )}
        </Card>
      }
    />
  );
}

export function PuzzlePage() {
  const number = Number(useParams().puzzle);
  const puzzles = puzzlesOf(useGuides());
  const [found, next] = puzzles.filter((each) => each.number >= number);
  return found?.number === number ? <PuzzleTable key={number} {...found} next={next?.number} /> : <NoPage />;
}
