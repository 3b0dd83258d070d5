import { Fragment, useMemo } from 'react';
import { must, parseWaypoint, titleOf } from '../../../engine/index.ts';
import type { Guide } from '../../../guide/room.ts';
import { exampleRun } from '../../../guide/walkthroughs/example.ts';
import type { Words } from '../../../i18n/words.ts';
import { TilePicture } from '../../board/art/TilePicture.tsx';
import { MapPicture } from '../../board/index.ts';
import { useLabels } from '../texts.ts';
import { Points } from './Points.tsx';
import styles from './sections.module.css';

export function Track({ guide, words: { money } }: { guide: Guide; words: Words }) {
  const { track } = useLabels();
  const { game, corporation, run } = useMemo(() => exampleRun(guide.example ?? must(guide.walkthrough)), [guide]);
  const { map } = titleOf(game);
  const caption = track.run(corporation, run.routes.map(({ revenue }) => money(revenue)).join(' + '));
  return (
    <>
      <div className={styles.beside}>
        <figure className={styles.figure}>
          <div className={styles.tiles}>
            {guide.cityTiles.map((tile, index) => (
              <Fragment key={tile}>
                {index > 0 && <span aria-hidden>→</span>}
                <TilePicture layout={map.layout} face={map.face(tile, 0)} />
              </Fragment>
            ))}
          </div>
          <figcaption>{track.tiles}</figcaption>
        </figure>
        <figure className={styles.figure}>
          <div className={styles.scene} aria-hidden>
            <MapPicture
              game={game}
              label={caption}
              frame={run.routes.flatMap(({ path }) => path.map((waypoint) => parseWaypoint(waypoint).hex))}
              routes={run.routes}
            />
          </div>
          <figcaption>{caption}</figcaption>
        </figure>
      </div>
      <Points points={track.points} />
    </>
  );
}
