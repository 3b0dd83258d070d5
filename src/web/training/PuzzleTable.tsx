import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Attempt as Judgement } from '../../analysis/index.ts';
import { saveBefore, secondTry, wholeMoveIn } from '../../guide/second-try.ts';
import { reviewWords } from '../../i18n/review/words.ts';
import { Match, matchSource } from '../../play/index.ts';
import { Button, IconButton, LinkButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { REPEATS } from '../../ui/press-guard.ts';
import { Awaited } from '../analysis/work/Awaited.tsx';
import { Job } from '../analysis/work/job.ts';
import { Buttons, Card } from '../guide/practice/Card.tsx';
import styles from '../guide/practice/Practice.module.css';
import { useExercise } from '../guide/practice/useExercise.ts';
import { recordProgress, useProgress } from '../guide/progress.ts';
import { useLabels, useLoaded } from '../guide/texts.ts';
import { useViewpoint, useWords } from '../table/context.ts';
import { Table } from '../table/Table.tsx';
import { tellMove } from '../table/time/told.ts';
import { loadTable } from '../titles/table.ts';
import { canTry, linePath, type Puzzle } from './puzzles.ts';
import { useTrainingWords } from './words.ts';

interface PuzzleProps {
  readonly puzzle: Puzzle;
  readonly heading: string;
  /** The worse move is one that a player made, so it is no secret. */
  readonly wasPlayed?: boolean;
  /** The next puzzle is an unsolved one from the first of these that has any. */
  readonly queues: readonly (readonly Puzzle[])[];
  readonly exit: { readonly to: string; readonly label: string };
}

/** The table before a mistake, to find a better move or to step through the better line. */
export function PuzzleTable({ puzzle: given, queues, ...props }: PuzzleProps) {
  // A review that goes on in another tab must not change the position under the reader's hands.
  const [puzzle] = useState(given);
  const { title } = puzzle.story.setup;
  useLoaded(`table ${title}`, () => loadTable(title));
  const labels = useLabels();
  const progress = useProgress();
  const showsLine = useSearchParams()[0].has('line') || !canTry(puzzle.mistake);
  const [sawLine, seeLine] = useState(false);
  if (showsLine && !sawLine) seeLine(true);

  const [next] = queues.flatMap((queue) => {
    const place = queue.findIndex(({ address }) => address === puzzle.address);
    return [...queue.slice(place + 1), ...queue.slice(0, Math.max(0, place))].filter(
      ({ address }) => progress[address] !== 1,
    );
  });
  const onward = (look: 'primary' | 'plain') => (
    <LinkButton look={look} to={next?.address ?? props.exit.to}>
      {next ? labels.puzzle.next : props.exit.label}
    </LinkButton>
  );
  const Shown = showsLine ? LineTable : TryTable;
  return <Shown {...props} {...{ puzzle, sawLine, onward }} />;
}

interface ShownProps extends Omit<PuzzleProps, 'queues'> {
  readonly sawLine: boolean;
  readonly onward: (look: 'primary' | 'plain') => ReactNode;
}

function useMistakeWords({ mistake }: Puzzle) {
  const words = useWords();
  const { history } = useViewpoint().real.snapshot;
  return useMemo(() => {
    const [review, game] = [reviewWords(words), history.positionAt(mistake.moment)];
    return { review, game, player: words.party(mistake.player), ...review.mistake(game, mistake) };
  }, [words, history, mistake]);
}

function TryTable(props: ShownProps) {
  const { puzzle, exit } = props;
  const { exercise, source, game, verdict, misplaced, restart } = useExercise(() => ({
    assignment: secondTry(puzzle.mistake),
    save: saveBefore(puzzle.story, puzzle.mistake),
  }));
  const job = useMemo(() => {
    if (verdict === undefined || game !== exercise.match.game) return undefined;
    const { attempt } = exercise;
    const { story, mistake } = puzzle;
    return new Job<Judgement>((worker) =>
      worker().judge(story, mistake.moment, wholeMoveIn(attempt) ?? attempt.actions, mistake),
    );
  }, [verdict, game, exercise, puzzle]);
  return (
    <Table
      source={source}
      lesson={job ? 'over' : 'open'}
      exit={exit}
      aside={<TryCard {...props} {...{ job, misplaced, restart }} />}
    />
  );
}

interface TryCardProps extends ShownProps {
  readonly job: Job<Judgement> | undefined;
  readonly misplaced: boolean;
  readonly restart: () => void;
}

function TryCard(props: TryCardProps) {
  const { puzzle, heading, wasPlayed, job, misplaced } = props;
  const t = useTrainingWords();
  const { practice } = useLabels();
  const { review, player, played } = useMistakeWords(puzzle);
  return (
    <Card
      whole
      scene={String(Boolean(job))}
      over={`${practice.youAre(player)} · ${review.t(`review.kinds.${puzzle.mistake.kind}`)}`}
      heading={heading}
      tools={
        <LinkButton small to={linePath(puzzle)}>
          {t('try.answer')}
        </LinkButton>
      }
    >
      {misplaced && <Notice tone="warning">{t('try.notHere')}</Notice>}
      {job ? (
        <Awaited brief job={job} label={t('try.judging')}>
          {(judgement) => <Verdict {...props} judgement={judgement} />}
        </Awaited>
      ) : (
        <>
          <p className={styles.goal}>{t(wasPlayed ? 'try.goal' : 'set.goal')}</p>
          {wasPlayed && <p>{t('try.played', { move: played })}</p>}
        </>
      )}
    </Card>
  );
}

function Verdict({ puzzle, judgement, sawLine, onward, restart }: TryCardProps & { judgement: Judgement }) {
  const t = useTrainingWords();
  const { practice } = useLabels();
  const { money } = useWords();
  const { review, better } = useMistakeWords(puzzle);
  const isGood = judgement.status === 'good';
  useEffect(() => {
    // A move that was copied from the answer is no achievement, and the puzzle comes back.
    if (isGood && !sawLine) recordProgress(puzzle.address, 1);
  }, [isGood, sawLine, puzzle]);
  return (
    <>
      {isGood ? (
        <Notice tone="good" heading={t('try.good')}>
          {sawLine ? t('try.comesBack') : t('try.solved', { move: better })}
        </Notice>
      ) : (
        <Notice tone="warning" heading={practice.missed}>
          {judgement.status === 'worse'
            ? `${review.fault(judgement.reason)} ${t('try.cost', { cost: money(judgement.cost) })}`
            : practice.ended}
        </Notice>
      )}
      <Buttons>
        {isGood && onward('primary')}
        <Button look={isGood ? 'plain' : 'primary'} onClick={restart}>
          {practice.again}
        </Button>
        {!isGood && onward('plain')}
      </Buttons>
    </>
  );
}

function LineTable(props: ShownProps) {
  const { puzzle, exit } = props;
  const [source] = useState(() =>
    matchSource(new Match(saveBefore(puzzle.story, puzzle.mistake, puzzle.mistake.line), { follower: true }), {
      held: () => [],
    }),
  );
  return <Table source={source} lesson="line" exit={exit} aside={<LineCard {...props} />} />;
}

function LineCard({ puzzle, heading, wasPlayed, onward }: ShownProps) {
  const t = useTrainingWords();
  const { practice } = useLabels();
  const words = useWords();
  const { snapshot, moment, length, step } = useViewpoint();
  const { played, better, reason, merit, cost } = useMistakeWords(puzzle);
  const start = puzzle.mistake.moment;
  return (
    <Card
      whole
      scene=""
      over={heading}
      heading={t('line.heading', { step: Math.max(0, moment - start), steps: length - start })}
      tools={
        <>
          <IconButton
            icon="back"
            label={t('line.back')}
            aria-disabled={moment <= start}
            {...REPEATS}
            onClick={() => moment > start && step(-1)}
          />
          <Button small look="primary" aria-disabled={moment === length} {...REPEATS} onClick={() => step(1)}>
            {t('line.forward')}
          </Button>
        </>
      }
    >
      <p className={styles.step} aria-live="polite">
        {moment > start ? tellMove(snapshot.history, moment - 1, words) : t('line.start')}
      </p>
      <p>
        <span className={styles.goal}>{t('line.better', { move: better })}</span> {merit}
      </p>
      <p>
        {t(wasPlayed ? 'try.played' : 'set.tempting', { move: played })} {reason} {cost}.
      </p>
      <Buttons>
        {canTry(puzzle.mistake) && <LinkButton to={puzzle.address}>{practice.again}</LinkButton>}
        {onward('plain')}
      </Buttons>
    </Card>
  );
}
