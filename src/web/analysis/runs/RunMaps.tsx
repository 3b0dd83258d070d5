import { useMemo } from 'react';
import { positionAt, storyOf, type CheckedRun } from '../../../analysis/index.ts';
import { operating, parseWaypoint, titleOf, type PaidRoute, type Run } from '../../../engine/index.ts';
import { MapPicture, RouteSwatch } from '../../board/index.ts';
import parts from '../../../report/parts.module.css';
import { useStudy } from '../../../report/study.ts';
import { useStudiedGame } from '../studied-game.ts';
import styles from './runs.module.css';

const stopsOf = ({ path }: PaidRoute) =>
  path.map(parseWaypoint).flatMap(({ hex, stop }) => (stop === null ? [] : [hex]));

/** The run that was made and the best one, on the same part of the map. */
export function RunMaps({ checked }: { checked: CheckedRun }) {
  const { t, money } = useStudy().words;
  const { save } = useStudiedGame();
  const { moment, run, best, proved } = checked;
  const game = useMemo(() => positionAt(storyOf(save), moment), [save, moment]);
  const frame = [...run.routes, ...best.routes].flatMap(({ path }) => path.map((step) => parseWaypoint(step).hex));

  const side = (label: string, { revenue, routes }: Run) => {
    // A train has the same colour and dash on both maps.
    const drawn = operating(game).trains.flatMap(({ id, name }, index) =>
      routes.filter(({ train }) => train === id).map((route) => ({ ...route, name, index })),
    );
    const caption = t('analysis.runs.earning', { label, amount: revenue });
    return (
      <figure className={styles.run}>
        <figcaption>{caption}</figcaption>
        <div className={styles.map}>
          <MapPicture game={game} label={caption} routes={drawn} frame={frame} />
        </div>
        {drawn.length === 0 && <p className={parts.about}>{t('analysis.runs.noRoute')}</p>}
        <ul>
          {drawn.map((route) => (
            <li key={route.train}>
              <RouteSwatch index={route.index} />
              <b>{route.name}</b>
              <span>
                {stopsOf(route)
                  .map((hex) => titleOf(game).map.findHex(hex)?.design.name ?? hex)
                  .join(' – ')}
              </span>
              <b>{money(route.revenue)}</b>
            </li>
          ))}
        </ul>
      </figure>
    );
  };
  return (
    <div className={parts.pairs}>
      {side(t('analysis.runs.played'), run)}
      {side(t(proved ? 'analysis.runs.best' : 'analysis.runs.bestFound'), best)}
    </div>
  );
}
