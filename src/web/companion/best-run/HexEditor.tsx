import { useMemo } from 'react';
import { useTranslations } from 'use-intl';
import { edgesOf, faceOn, markersOf, must, stationKindsFor } from '../../../engine/index.ts';
import type { Charter, Face, Hex, Station } from '../../../engine/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Segmented, Select, Switch } from '../../../ui/Field.tsx';
import { REPEATS } from '../../../ui/press-guard.ts';
import { TilePicture } from '../../board/art/TilePicture.tsx';
import { StationMarker } from '../../board/index.ts';
import shared from '../companion.module.css';
import type { Bench } from './bench.ts';
import styles from './BestRun.module.css';
import { looksAlike, contentsIn, turningsOn, withFace, withMarker, withContents } from './edits.ts';

type OnHex = Bench & { readonly hex: Hex };

/** All that can lie on one hex. Each press changes the map at once. */
export function HexEditor({ onDone, ...on }: OnHex & { onDone: () => void }) {
  const t = useTranslations('companion.bestRun');
  const { game, words, hex } = on;
  const { cities, stops } = faceOn(game, hex);
  return (
    <>
      <div className={styles.hexHead}>
        <h2>{words.hex(hex.id)}</h2>
        <Button small onClick={onDone}>
          {t('done')}
        </Button>
      </div>
      <Tiles {...on} />
      {cities.map((city) => (
        <City key={city} {...on} city={city} />
      ))}
      {stops.length > 0 && <Markers {...on} />}
    </>
  );
}

function Tiles({ title, layout, game, words, change, hex }: OnHex) {
  const t = useTranslations('companion.bestRun');
  const byTile = useMemo(() => turningsOn(game, hex), [game, hex]);
  const present = faceOn(game, hex);
  if (byTile.size === 0) return <p className={shared.note}>{words.t('board.hex.fixed')}</p>;
  const button = (shown: Face, next: Face) => (
    <button
      key={shown.tile}
      type="button"
      {...REPEATS}
      data-tile={shown.tile ?? ''}
      aria-pressed={shown.tile === present.tile}
      aria-label={shown.tile === null ? t('noTile') : t('tile', { tile: shown.tile })}
      onClick={() => change(withFace(title, layout, hex, next))}
    >
      <TilePicture layout={title.map.layout} face={shown} />
      {shown.tile ?? words.t('common.none')}
    </button>
  );
  return (
    <div className={styles.tiles}>
      {button(hex.printed, hex.printed)}
      {[...byTile].map(([tile, turnings]) => {
        const next = must(turnings[(turnings.findIndex((face) => looksAlike(face, present)) + 1) % turnings.length]);
        return button(tile === present.tile ? present : next, next);
      })}
    </div>
  );
}

function City({ title, layout, game, words, change, hex, city }: OnHex & { city: number }) {
  const t = useTranslations('companion.bestRun');
  const face = faceOn(game, hex);
  const { stations, spareSlots } = contentsIn(layout, hex);
  const here = stations.filter((station) => station.city === city);
  const stationOf = ({ id }: Charter) => here.find(({ corporation }) => corporation === id);
  const put = (next: readonly Station[]) => change(withContents(layout, hex, { stations: next }));

  function toggle(charter: Charter) {
    const old = stationOf(charter);
    const isFree = (kind: Station['kind']) =>
      kind === 'ordinary' || !stations.some((other) => other.corporation === charter.id && other.kind === kind);
    const kind = must(stationKindsFor(title, hex, charter.id).find(isFree));
    put(old ? stations.filter((other) => other !== old) : [...stations, { corporation: charter.id, city, kind }]);
  }

  const towards = edgesOf(face.stopExits[city] ?? 0).flatMap((edge) => hex.neighbors[edge]?.id ?? []);
  const spare = spareSlots.includes(city);
  const rank = ({ id, home, kind }: Charter) =>
    id === layout.corporation ? 0 : home.hex === hex.id ? 1 : kind === 'major' ? 2 : 3;
  return (
    <fieldset className={styles.group}>
      <legend>
        {face.cities.length === 1
          ? words.t('cards.stations')
          : t('city', { number: face.cities.indexOf(city) + 1, count: towards.length, hexes: words.list(towards) })}
      </legend>
      <div className={styles.stations}>
        {title.charters
          .toSorted((a, b) => rank(a) - rank(b))
          .map((charter) => (
            <button
              key={charter.id}
              type="button"
              aria-pressed={stationOf(charter) !== undefined}
              onClick={() => toggle(charter)}
            >
              <StationMarker charter={charter} size={34} />
            </button>
          ))}
      </div>
      {here.map((station) => {
        const { corporation } = station;
        const kinds = stationKindsFor(title, hex, corporation);
        // Only a route to a destination cares which station is the home.
        if (kinds.length === 1 || (kinds.join() === 'home,ordinary' && face.cities.length === 1)) return null;
        return (
          <Segmented
            key={corporation}
            label={words.t('board.hex.occupant', { kind: 'ordinary', id: corporation })}
            value={station.kind}
            options={kinds.map((kind) => ({ value: kind, label: t(`kinds.${kind}`) }))}
            onChange={(kind) => put(stations.map((other) => (other === station ? { ...station, kind } : other)))}
          />
        );
      })}
      {(spare || here.length >= must(face.stops[city]).slots) && (
        <Switch
          label={t('spareSlot')}
          checked={spare}
          onChange={(on) =>
            change(
              withContents(layout, hex, {
                spareSlots: on ? [...spareSlots, city] : spareSlots.filter((it) => it !== city),
              }),
            )
          }
        />
      )}
    </fieldset>
  );
}

/** A marker belongs to the corporation that runs when it is put down. */
function Markers({ title, layout, words, change, hex }: OnHex) {
  const t = useTranslations('companion.bestRun');
  const markers = markersOf(title);
  const { marker } = contentsIn(layout, hex);
  if (markers.length === 0) return null;
  return (
    <Select
      label={t('marker', { corporation: words.corporation(marker?.corporation ?? layout.corporation) })}
      value={marker?.option ?? ''}
      options={[
        { value: '', label: words.t('common.none') },
        ...markers.map(({ option }) => ({ value: option, label: words.option(option) })),
      ]}
      onChange={(picked) => {
        const found = markers.find(({ option }) => option === picked);
        change(withMarker(layout, hex, found && { ...found, corporation: layout.corporation }));
      }}
    />
  );
}
