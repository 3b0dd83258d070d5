import { Fragment, useState } from 'react';
import type { Charter, Game } from '../../../engine/index.ts';
import type { Guide } from '../../../guide/room.ts';
import { say } from '../../../i18n/messages.ts';
import type { Words } from '../../../i18n/words.ts';
import { MapPicture, placesOfCharter, StationMarker } from '../../board/index.ts';
import { useLabels } from '../texts.ts';
import styles from './sections.module.css';

/** Every corporation, under a map that goes to the one that is picked. */
export function Corporations({ guide, game, words }: { guide: Guide; game: Game; words: Words }) {
  const labels = useLabels();
  const { title } = guide;
  const [picked, pick] = useState<Charter>();
  const kinds = [...new Set(title.charters.map(({ kind }) => kind))].sort();
  const ofKind = (kind: Charter['kind']) => title.charters.filter((each) => each.kind === kind);
  const places = picked && placesOfCharter(title, picked);
  const list = (shown: readonly Charter[]) => (
    <ul className={styles.charters}>
      {shown.map((charter) => {
        const { id, name, home, stationCosts, kind } = charter;
        const { card, line } = guide.aboutCharter?.(words, title, charter) ?? {};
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
                  {words.corporation(id)} · {name} {card && `(${card})`}
                </strong>
                <span>{labels.home(words.hex(home.hex))}</span>
                {kind === 'major' && <span>{line ?? labels.stations(stationCosts.length)}</span>}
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
          frame={places}
          marked={places ?? ofKind('major').map(({ home }) => home.hex)}
        />
      </div>
      <p className={styles.caption}>{labels.pickCorporation}</p>
      {kinds.map((kind) => (
        <Fragment key={kind}>
          {kinds.length > 1 && <h3>{say(words.t, `learn.kinds.${kind}`)}</h3>}
          {list(ofKind(kind))}
        </Fragment>
      ))}
    </div>
  );
}
