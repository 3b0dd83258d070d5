import { useTranslations } from 'use-intl';
import { isRefusal, operating, type TrainId } from '../../../engine/index.ts';
import { carsToAttach, movesOfRun, otherTrack, pathOf, pricePlan, withCar, type RunPlan } from '../../../play/index.ts';
import { isUnfinished, legalPart, whyNoFurther } from '../../../play/index.ts';
import { RuleLink } from '../../guide/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useDesk, useGame, useWords } from '../context.ts';
import { shortcut } from '../panel/keyboard/keys.ts';
import { Group, Hint, Row } from '../panel/controls/Layout.tsx';
import { makes } from '../panel/pointing.ts';
import { Reason } from '../panel/consequences/Reason.tsx';
import { RouteRow } from './RouteRow.tsx';
import styles from './Run.module.css';
import { runningTrains, sketchOf, type RunDesk, type Sketch } from './run-desk.ts';

const BEST_IS_COMPULSORY = 'C5.14';

/** The run in hand, train by train, and the means to change it. */
export function RunControls({ run }: { run: RunDesk }) {
  const t = useTranslations('run');
  const { money } = useWords();
  const game = useGame();
  const { best, plan, priced, sketch } = run;
  if (!plan || !priced) return <Hint>{t('searching')}</Hint>;
  const sound = isRefusal(priced) ? pricePlan(game, legalPart(game, plan)) : priced;
  const { routes, mail } = isRefusal(sound) ? { routes: [], mail: 0 } : sound;
  return (
    <>
      <ul className={styles.routes}>
        {runningTrains(game).map((train, index) => (
          <RouteRow key={train.id} train={train} index={index} plan={plan} paid={routes} run={run} />
        ))}
        {mail > 0 && (
          <li className={styles.mail}>
            <span>{t('mail')}</span>
            <strong>{money(mail)}</strong>
          </li>
        )}
      </ul>
      {sketch && <SketchTools run={run} sketch={sketch} />}
      {!sketch && (best?.proved ? <Hint>{t('proved')}</Hint> : <Notice tone="warning">{t('unproved')}</Notice>)}
    </>
  );
}

function SketchTools({ run, sketch: { plan, train } }: { run: RunDesk; sketch: Sketch }) {
  const t = useTranslations('run');
  const game = useGame();
  const change = (next: RunPlan) => run.setSketch({ plan: next, train });
  const restart = (next: RunPlan) => run.setSketch(sketchOf(game, next));
  const rerouted = otherTrack(game, plan, train);
  const full = whyNoFurther(game, plan, train);
  const carried = run.again.routes.length > 0;
  const nameOf = (id: TrainId) => operating(game).trains.find((each) => each.id === id)?.name ?? '';
  return (
    <>
      <Row>
        {carried && <Button onClick={() => restart(run.again)}>{t('again')}</Button>}
        <Button onClick={() => restart({ ...plan, routes: [] })}>{t('clear')}</Button>
        {rerouted && <Button onClick={() => change(rerouted)}>{t('otherTrack')}</Button>}
      </Row>
      <Hint>
        {carried && plan === run.again && `${t('carried')} `}
        {pathOf(plan, train).length > 0 ? t('hintExtend') : t('hintStart', { train: nameOf(train) })}
      </Hint>
      {full && (
        <Hint>
          {t('noFurther')} <Reason refusal={full} />
        </Hint>
      )}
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
    </>
  );
}

/** What stands in the way of the run in hand. */
export function RunTrouble({ run: { priced, sketch, best, weak, challenged, reveal } }: { run: RunDesk }) {
  const t = useTranslations('run');
  if (priced && isRefusal(priced)) {
    return (
      <Notice tone={isUnfinished(priced) ? 'info' : 'warning'}>
        {priced.code === 'route-too-short' && sketch && pathOf(sketch.plan, sketch.train).length === 1 ? (
          t('hintSecond')
        ) : (
          <Reason refusal={priced} />
        )}
      </Notice>
    );
  }
  if (!(best ? weak : challenged)) return null;
  return (
    <Notice tone="warning" actions={!best && <Button onClick={reveal}>{t('reveal')}</Button>}>
      <span>
        {best ? t('compulsory', { revenue: best.revenue }) : t('beaten')} <RuleLink rule={BEST_IS_COMPULSORY} />
      </span>
    </Notice>
  );
}

export function RunButtons({ run }: { run: RunDesk }) {
  const t = useTranslations('run');
  const game = useGame();
  const { make } = useDesk();
  const { best, plan, priced, sketch, demanded, weak } = run;
  const revenue = priced && !isRefusal(priced) ? priced.revenue : undefined;
  const submit = () => (weak ? run.challenge() : plan && make(movesOfRun(game, plan), { best: demanded ?? undefined }));
  return (
    <>
      {(!sketch || best) && (
        <Button {...shortcut('byHand')} onClick={() => run.setSketch(sketch ? undefined : sketchOf(game, run.again))}>
          {sketch && best ? t('reset', { revenue: best.revenue }) : t('edit')}
        </Button>
      )}
      <Button
        look="primary"
        disabled={revenue === undefined || demanded === null || (weak && best !== undefined)}
        {...makes('run')}
        {...shortcut('run')}
        onClick={submit}
      >
        {revenue === undefined ? t('submitInvalid') : t('submit', { revenue })}
      </Button>
    </>
  );
}
