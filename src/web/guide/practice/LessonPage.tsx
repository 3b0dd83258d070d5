import { useEffect, useMemo, useState } from 'react';
import { useParams } from 'react-router';
import { must } from '../../../engine/index.ts';
import { saveOf } from '../../../guide/lessons/lesson.ts';
import { lessonsOf } from '../../../guide/room.ts';
import { NoPage } from '../../app/DeadEnds.tsx';
import { Table } from '../../table/Table.tsx';
import { Button, IconButton, LinkButton } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { lessonPath, LESSONS } from '../paths.ts';
import { recordProgress } from '../progress.ts';
import { Terms } from '../Terms.tsx';
import { useGuides, useLabels } from '../texts.ts';
import { Buttons, Card } from './Card.tsx';
import { CarryOn, NextMove } from './parts.tsx';
import { usePointerAt } from './pointer.ts';
import styles from './Practice.module.css';
import { useExercise } from './useExercise.ts';

function LessonTable({ lessons, place }: { lessons: ReturnType<typeof lessonsOf>; place: number }) {
  const { id, lesson, text } = must(lessons[place]);
  const labels = useLabels();
  const { practice } = labels;
  const { exercise, source, game, verdict, isOwnTurn, misplaced, restart } = useExercise(() => ({
    assignment: lesson,
    save: saveOf(lesson),
  }));
  const [help, setHelp] = useState<'hint' | 'pointer'>();
  const shown = help === 'pointer' && isOwnTurn;
  const due = useMemo(
    () => (shown && game === exercise.match.game ? exercise.next : undefined),
    [shown, exercise, game],
  );
  const atMove = usePointerAt(game, due, lesson.byHand);
  const atStart = exercise.match.history.length === exercise.floor;
  const following = lessons[place + 1]?.id;
  const solved = verdict === 'solved';
  useEffect(() => {
    if (solved) recordProgress(lessonPath(id), 1);
  }, [solved, id]);

  const outcome = verdict !== undefined && (
    <>
      <Notice tone={solved ? 'good' : 'warning'} heading={solved ? practice.solved : practice.missed}>
        <span>
          <Terms>{solved ? text.solved : (text.slips[verdict] ?? practice.ended)}</Terms>
        </span>
      </Notice>
      <Buttons>
        {solved ? (
          <LinkButton look="primary" to={following ? lessonPath(following) : LESSONS}>
            {following ? practice.nextLesson : labels.lessons}
          </LinkButton>
        ) : (
          <Button look="primary" onClick={restart}>
            {practice.again}
          </Button>
        )}
        {!game.ending && <CarryOn match={exercise.match} hero={lesson.hero} />}
      </Buttons>
    </>
  );
  const brief = (
    <>
      {misplaced && <Notice tone="warning">{practice.notHere}</Notice>}
      {due && (
        <NextMove
          action={due}
          byHand={lesson.byHand}
          onMake={() => exercise.match.perform({ type: 'move', actions: [due] })}
        />
      )}
      <p className={styles.goal}>
        <strong>{practice.goal}:</strong> <Terms>{text.goal}</Terms>
      </p>
      {help && (
        <Notice tone="info">
          <span>
            <Terms>{text.hint}</Terms>
          </span>
        </Notice>
      )}
      <p>
        <Terms>{text.scene}</Terms>
      </p>
    </>
  );
  return (
    <Table
      source={source}
      lesson={verdict === undefined ? 'open' : 'over'}
      pointer={due || !atStart ? atMove : lesson.hexes?.map((hex) => ({ hex }))}
      exit={{ to: LESSONS, label: labels.lessons }}
      aside={
        <Card
          scene={[verdict, help, misplaced].join()}
          over={`${practice.lessonOf(place + 1, lessons.length)} · ${practice.youAre(game.setup.players[lesson.hero] ?? '')}`}
          heading={text.name}
          tools={
            <>
              {help !== 'pointer' && verdict === undefined && (
                <Button small onClick={() => setHelp(help ? 'pointer' : 'hint')}>
                  {help ? practice.showMe : practice.hint}
                </Button>
              )}
              <IconButton icon="restart" label={practice.restart} disabled={atStart} onClick={restart} />
            </>
          }
        >
          {outcome || brief}
        </Card>
      }
    />
  );
}

export function LessonPage() {
  const { lesson } = useParams();
  const lessons = lessonsOf(useGuides());
  const place = lessons.findIndex(({ id }) => id === lesson);
  return place < 0 ? <NoPage /> : <LessonTable key={lesson} lessons={lessons} place={place} />;
}
