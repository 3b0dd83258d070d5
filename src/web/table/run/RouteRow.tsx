import { useTranslations } from 'use-intl';
import { isRefusal, operating, parseWaypoint, titleOf, type Train } from '../../../engine/index.ts';
import { en } from '../../../i18n/en/index.ts';
import { hasMessage } from '../../../i18n/messages.ts';
import { pathOf, withPath, type RunPlan } from '../../../play/index.ts';
import { routeColor } from '../../board/index.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { useGame, useWords } from '../context.ts';
import styles from './Run.module.css';
import type { RunDesk } from './run-desk.ts';

const MOST_STOPS_NAMED = 4;

/** One train of a run: where it goes, and what it earns. */
export function RouteRow({ train, plan, run }: { train: Train; plan: RunPlan; run: RunDesk }) {
  const t = useTranslations('run');
  const { money } = useWords();
  const game = useGame();
  const { priced, sketch, setSketch } = run;
  const index = plan.routes.findIndex((route) => route.train === train.id);
  const paid = priced && !isRefusal(priced) ? priced.routes[index] : undefined;
  const carId = plan.attachments.find((attachment) => attachment.train === train.id)?.car;
  const car = operating(game).trains.find(({ id }) => id === carId);
  const name = car ? t('withCar', { train: train.name, car: car.name }) : train.name;
  const stops = pathOf(plan, train.id)
    .map(parseWaypoint)
    .filter(({ stop }) => stop !== null)
    .map(({ hex }) => titleOf(game).map.findHex(hex)?.design.name ?? hex);
  const way = stops.length > 0 ? stops.join(' – ') : t('noRoute');
  return (
    <li className={styles.route} style={{ borderColor: index < 0 ? undefined : routeColor(index) }}>
      {sketch ? (
        <Button
          aria-pressed={sketch.train === train.id}
          aria-label={t('pick', { train: name })}
          onClick={() => setSketch({ plan, train: train.id })}
        >
          {name}
        </Button>
      ) : (
        <strong className={styles.train}>{name}</strong>
      )}
      <span className={styles.stops} title={way}>
        {stops.length > MOST_STOPS_NAMED
          ? t('long', { from: stops[0] ?? '', to: stops.at(-1) ?? '', count: stops.length })
          : way}
        {paid?.bonuses.map(({ kind, amount }, at) => (
          <em key={at}>{t(`bonus.${hasMessage(en.run.bonus, kind) ? kind : 'other'}`, { amount })}</em>
        ))}
      </span>
      {paid && <strong>{money(paid.revenue)}</strong>}
      {sketch && index >= 0 && (
        <IconButton
          icon="close"
          label={t('drop', { train: name })}
          onClick={() => setSketch({ plan: withPath(plan, train.id, []), train: train.id })}
        />
      )}
    </li>
  );
}
