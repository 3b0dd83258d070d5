import { useTranslations } from 'use-intl';
import { itemise, operating, type BestRun } from '../../../engine/index.ts';
import { faresOf } from '../../../i18n/workings/fares.ts';
import { Button } from '../../../ui/Button.tsx';
import { Select } from '../../../ui/Field.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { REPEATS } from '../../../ui/press-guard.ts';
import { RouteSwatch } from '../../board/index.ts';
import shared from '../companion.module.css';
import type { Bench } from './bench.ts';
import styles from './BestRun.module.css';
import { trainsOf, withTrain, withTrains } from './edits.ts';
import { MOST_TRAINS } from './notation.ts';

/** Who runs, with which trains, and in which phase. */
export function Runner({ title, layout, words, change }: Bench) {
  const t = useTranslations('companion.bestRun');
  const trains = trainsOf(layout);
  return (
    <>
      <div className={styles.choices}>
        <Select
          label={t('corporation')}
          value={layout.corporation}
          options={title.charters.map(({ id, name }) => ({ value: id, label: `${words.corporation(id)} · ${name}` }))}
          onChange={(corporation) => change({ ...layout, corporation })}
        />
        <Select
          label={words.t('table.phase')}
          value={layout.phase}
          options={title.phases.map(({ name }) => ({ value: name, label: name }))}
          onChange={(phase) => change({ ...layout, phase })}
        />
      </div>
      <fieldset className={styles.group}>
        <legend>{words.t('cards.trains')}</legend>
        <div className={shared.line}>
          {[...title.trainKinds.keys()].map((train) => (
            <Button
              key={train}
              {...REPEATS}
              aria-label={t('addTrain', { train })}
              disabled={trains.length >= MOST_TRAINS}
              onClick={() => change(withTrain(title, layout, train))}
            >
              +{train}
            </Button>
          ))}
        </div>
        <div className={shared.line}>
          {trains.map((train, index) => (
            <Button
              key={index}
              look="primary"
              aria-label={t('removeTrain', { train })}
              onClick={() => change(withTrains(layout, trains.toSpliced(index, 1)))}
            >
              {train}
              <Icon name="close" size={14} />
            </Button>
          ))}
        </div>
      </fieldset>
    </>
  );
}

/** Each route of a run, stop by stop. */
export function RouteList({ game, words, run }: Bench & { run: BestRun }) {
  const { t, money } = words;
  const owner = operating(game);
  const nameOf = (id: string | undefined) => owner.trains.find((train) => train.id === id)?.name;
  return (
    <ul className={styles.routes}>
      {run.routes.map((route, index) => {
        const train = nameOf(route.train) ?? '';
        const car = nameOf(run.attachments.find((attachment) => attachment.train === route.train)?.car);
        return (
          <li key={route.train}>
            <b>
              {car ? t('run.withCar', { train, car }) : train}
              <RouteSwatch index={index} />
            </b>
            <span>{faresOf(words, game, itemise(game, owner, route, run.attachments), route).join(' + ')}</span>
            <strong>{money(route.revenue)}</strong>
          </li>
        );
      })}
      {run.mail > 0 && (
        <li>
          <span>{t('run.mail')}</span>
          <strong>{money(run.mail)}</strong>
        </li>
      )}
    </ul>
  );
}
