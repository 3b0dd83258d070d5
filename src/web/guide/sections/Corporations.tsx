import { useState } from 'react';
import { titleOf, type Charter, type Game } from '../../../engine/index.ts';
import type { Words } from '../../../i18n/words.ts';
import { MapPicture, StationMarker } from '../../board/index.ts';
import { useLabels } from '../texts.ts';
import styles from './sections.module.css';

const placesOf = ({ home, destination }: Charter) => [home.hex, ...(destination ? [destination.hex] : [])];

/** Every corporation, under a map that goes to the one that is picked. */
export function Corporations({ game, words }: { game: Game; words: Words }) {
  const labels = useLabels();
  const { charters, cards } = titleOf(game);
  const [picked, pick] = useState<Charter>();
  const [majors = [], minors = []] = ['major', 'minor'].map((kind) => charters.filter((each) => each.kind === kind));
  const list = (shown: readonly Charter[]) => (
    <ul className={styles.charters}>
      {shown.map((charter) => {
        const { id, name, home, destination, stationCosts, kind } = charter;
        const concession = cards.find((card) => card.kind === 'concession' && card.corporation === id);
        return (
          <li key={id}>
            <button
              type="button"
              aria-pressed={charter === picked}
              onClick={() => pick(charter === picked ? undefined : charter)}
            >
              <StationMarker charter={charter} size={34} />
              <span>
                <strong>
                  {words.corporation(id)} · {name} {concession && `(${concession.id})`}
                </strong>
                <span>{labels.home(words.hex(home.hex))}</span>
                {destination && <span>{labels.destination(words.hex(destination.hex))}</span>}
                {kind === 'major' && !destination && <span>{labels.stations(stationCosts.length)}</span>}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
  return (
    <div className={styles.atlas}>
      <div className={styles.map}>
        <MapPicture
          game={game}
          label={picked ? labels.home(words.hex(picked.home.hex)) : labels.homesPicture}
          frame={picked && placesOf(picked)}
          marked={picked ? placesOf(picked) : majors.map(({ home }) => home.hex)}
        />
      </div>
      <p className={styles.caption}>{labels.pickCorporation}</p>
      {minors.length > 0 && <h3>{labels.purses.majors}</h3>}
      {list(majors)}
      {minors.length > 0 && <h3>{labels.purses.minors}</h3>}
      {minors.length > 0 && list(minors)}
    </div>
  );
}
