import { useTranslations } from 'use-intl';
import { itemise, operating, type Run, type Train } from '../../../engine/index.ts';
import { faresOf } from '../../../i18n/workings/fares.ts';
import { pathOf, withPath, type RunPlan } from '../../../play/index.ts';
import { RouteSwatch } from '../../board/index.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { useGame, useWords } from '../context.ts';
import { stopsOn } from '../panel/pointing.ts';
import styles from './Run.module.css';
import type { RunDesk } from './run-desk.ts';

interface RouteRowProps {
  readonly train: Train;
  readonly index: number;
  readonly plan: RunPlan;
  /** The routes that are legal as they stand. */
  readonly paid: Run['routes'];
  readonly run: RunDesk;
}

/** One train of a run: where it goes, and what each stop earns. Pressing it gives that train the map. */
export function RouteRow({ train, index, plan, paid, run: { sketch, setSketch } }: RouteRowProps) {
  const t = useTranslations('run');
  const words = useWords();
  const game = useGame();
  const owner = operating(game);
  const path = pathOf(plan, train.id);
  const earned = paid.find((route) => route.train === train.id);
  const carId = plan.attachments.find((attachment) => attachment.train === train.id)?.car;
  const car = owner.trains.find(({ id }) => id === carId);
  const name = car ? t('withCar', { train: train.name, car: car.name }) : train.name;
  const fares = faresOf(words, game, itemise(game, owner, { train: train.id, path }, plan.attachments), earned);
  return (
    <li className={styles.route}>
      <button
        type="button"
        aria-pressed={sketch?.train === train.id}
        title={t('pick', { train: name })}
        data-train={train.id}
        data-stops={stopsOn(path).join(' ')}
        onClick={() => setSketch({ plan, train: train.id })}
      >
        <span className={styles.train}>
          {name}
          <RouteSwatch index={index} />
        </span>
        <span className={styles.stops}>{fares.length > 0 ? fares.join(' + ') : t('noRoute')}</span>
        {earned && <strong>{words.money(earned.revenue)}</strong>}
      </button>
      {sketch && path.length > 0 && (
        <IconButton
          icon="close"
          label={t('drop', { train: name })}
          onClick={() => setSketch({ plan: withPath(plan, train.id, []), train: train.id })}
        />
      )}
    </li>
  );
}
