import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Progress } from '../../../ui/Progress.tsx';
import { useTrainingWords } from '../../training/words.ts';
import styles from './Awaited.module.css';
import type { Job } from './job.ts';

interface AwaitedProps<Result> {
  readonly job: Job<Result>;
  /** What is going on meanwhile. */
  readonly label: string;
  /** It is over before a figure or a way to stop would be of use. */
  readonly brief?: boolean;
  readonly children?: (result: Result) => ReactNode;
}

/** A job's progress, above as much of its result as there is. */
export function Awaited<Result>({ job, label, brief, children }: AwaitedProps<Result>) {
  const t = useTranslations('analysis');
  const training = useTrainingWords();
  const format = useFormatter();
  const state = useStore(job.state);
  if (state.status === 'failed') {
    return (
      <Notice tone="danger" actions={<Button onClick={() => job.start()}>{t('retry')}</Button>}>
        {state.cause ? t('failed', { cause: state.cause }) : t('notLoaded')}
      </Notice>
    );
  }
  const stopped = state.status === 'stopped';
  return (
    <>
      {state.status !== 'done' &&
        (brief ? (
          <Progress label={label} />
        ) : (
          <div className={styles.work}>
            <Progress
              label={stopped ? training('work.stopped') : label}
              value={state.done}
              detail={format.number(state.done, { style: 'percent' })}
            />
            <Button small onClick={() => (stopped ? job.start() : job.stop())}>
              {training(stopped ? 'work.goOn' : 'work.stop')}
            </Button>
          </div>
        ))}
      {state.result !== undefined && children?.(state.result)}
    </>
  );
}
