import { useTranslations } from 'use-intl';
import { isRefusal, kindOf, operating, type BestRun, type Train, type TrainId } from '../../../engine/index.ts';
import { explainRefusal } from '../../../i18n/explain.ts';
import { carsToAttach, otherTrack, pathOf, withCar, type RunPlan } from '../../../play/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { ofType } from '../choices.ts';
import { useDesk, useGame, useWords } from '../context.ts';
import { Group, Hint, Row } from '../panel/Layout.tsx';
import { RouteRow } from './RouteRow.tsx';
import styles from './Run.module.css';
import type { RunDesk, Sketch } from './run-desk.ts';

/** The best run, and the means to change it. The button that runs it is in the panel's foot. */
export function RunControls({ run }: { run: RunDesk }) {
  const t = useTranslations('run');
  const { money } = useWords();
  const game = useGame();
  const { best, plan, priced, sketch } = run;
  if (!best || !plan || !priced) return <Hint>{t('searching')}</Hint>;
  const trains = operating(game).trains.filter((train) => kindOf(game, train.name).stops > 0);
  return (
    <>
      <ul className={styles.routes}>
        {trains.map((train) => (
          <RouteRow key={train.id} train={train} plan={plan} run={run} />
        ))}
        {!isRefusal(priced) && priced.mail > 0 && (
          <li className={styles.mail}>
            <span>{t('mail')}</span>
            <strong>{money(priced.mail)}</strong>
          </li>
        )}
      </ul>
      {isRefusal(priced) && <Notice tone="warning">{explainRefusal(priced)}</Notice>}
      {sketch ? (
        <SketchTools run={run} sketch={sketch} best={best} />
      ) : (
        <Verdict run={run} best={best} first={trains[0]} />
      )}
    </>
  );
}

interface ToolProps {
  readonly run: RunDesk;
  readonly best: BestRun;
}

function Verdict({ run, best, first }: ToolProps & { first: Train | undefined }) {
  const t = useTranslations('run');
  const { choices } = useDesk();
  const fixed = best.proved && ofType(choices, 'run').some((choice) => choice.mustBeBest);
  return (
    <>
      {!best.proved && <Notice tone="warning">{t('unproved')}</Notice>}
      <div className={styles.verdict}>
        {best.proved && <Hint>{t('proved')}</Hint>}
        {first && !fixed && <Button onClick={() => run.setSketch({ plan: best, train: first.id })}>{t('edit')}</Button>}
      </div>
    </>
  );
}

function SketchTools({ run, sketch, best }: ToolProps & { sketch: Sketch }) {
  const t = useTranslations('run');
  const game = useGame();
  const { plan, train } = sketch;
  const change = (next: RunPlan) => run.setSketch({ plan: next, train });
  const rerouted = otherTrack(game, plan, train);
  const nameOf = (id: TrainId) => operating(game).trains.find((each) => each.id === id)?.name ?? '';
  return (
    <>
      <Hint>{pathOf(plan, train).length > 0 ? t('hintExtend') : t('hintStart', { train: nameOf(train) })}</Hint>
      {carsToAttach(game).map(({ car, trains }) => (
        <Group key={car} heading={t('car', { car: nameOf(car) })}>
          <Row>
            {[...trains, null].map((puller) => (
              <Button
                key={puller ?? ''}
                aria-pressed={(plan.attachments.find((each) => each.car === car)?.train ?? null) === puller}
                onClick={() => change(withCar(plan, car, puller))}
              >
                {puller === null ? t('unattached') : nameOf(puller)}
              </Button>
            ))}
          </Row>
        </Group>
      ))}
      {rerouted && <Button onClick={() => change(rerouted)}>{t('otherTrack')}</Button>}
      <div className={styles.verdict}>
        <Hint>{t('best', { revenue: best.revenue })}</Hint>
        <Button onClick={() => run.setSketch(undefined)}>{t('reset')}</Button>
      </div>
    </>
  );
}
