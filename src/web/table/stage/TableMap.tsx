import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { charterOf, marketOrder, operating, parseWaypoint, stationsOf } from '../../../engine/index.ts';
import type { CorporationId, Game, Route } from '../../../engine/index.ts';
import { retrace } from '../../../play/drawing/legs.ts';
import { LAYERS, LayerSwitch, MapView, placesOf, type MapViewProps } from '../../board/index.ts';
import { Select } from '../../../ui/Field.tsx';
import { usePointedId } from '../../../ui/pointing.ts';
import { usePreference } from '../../../ui/preference.ts';
import { useDesk, useSlots, useSnapshot, useViewpoint, useWords } from '../context.ts';
import type { Desk } from '../desk.ts';
import { tableRoomOf } from '../../titles/room.ts';
import { MapKey } from './MapKey.tsx';
import { useMapMoves } from '../run/map-moves.tsx';
import { useChanges } from '../since/context.ts';

/** A run stays on the map until its dividend is settled, and shows again when its moment is revisited. */
function routesRun(game: Game, live: boolean): readonly Route[] | undefined {
  const { round, step, events } = game;
  if (round.kind === 'operating' && step === 'dividend') return round.run?.routes;
  return live ? undefined : events.find((event) => event.type === 'ran')?.run.routes;
}

const hexesOf = (routes: readonly Pick<Route, 'path'>[]) =>
  routes.flatMap(({ path }) => path.map((waypoint) => parseWaypoint(waypoint).hex));

/** More lit hexes than this would draw the view away from the stations. */
const FEW_PLACES = 8;

/** The view goes to the operating corporation, to its run, or to where the power in use applies. */
function focusOf(game: Game, { power, run, choices }: Desk): MapViewProps['focus'] {
  const { round, stockRound } = game;
  if (round.kind !== 'operating' || game.ending) return undefined;
  const corporation = operating(game);
  const places = choices.flatMap((choice) => {
    if (choice.type === 'lay-tile') return choice.lays.map(({ hex }) => hex);
    return choice.type === 'place-station' ? choice.cities.map(({ hex }) => hex) : [];
  });
  const turn = [stockRound, round.number, corporation.id].join();
  if (power && places.length > 0) return { key: `${turn} ${power.key}`, hexes: places };
  const passed = hexesOf((run?.best ?? round.run)?.routes ?? []);
  if (passed.length > 0) return { key: `${turn} run`, hexes: passed, framing: 'routes' };
  const stations = stationsOf(game, corporation.id).map(({ hex }) => hex.id);
  const lit = new Set(places).size <= FEW_PLACES ? places : [];
  return { key: turn, hexes: [charterOf(game, corporation.id).home.hex, ...stations, ...lit] };
}

const NOBODY = '';
const POINTED = '*';

/** The last routes of the corporation that the player has picked, and the control that picks it. */
function useLastRoutes() {
  const t = useTranslations('board.layers');
  const { party } = useWords();
  const { game, moment } = useViewpoint();
  const { history } = useSnapshot();
  const [picked, pick] = useState<CorporationId>(NOBODY);
  const pointed = usePointedId('corporation', picked === POINTED);
  const ran = picked === NOBODY ? undefined : history.lastRun(pointed ?? picked, moment);
  const runners = marketOrder(game).filter(({ id }) => id === picked || history.lastRun(id, moment));
  const options = [
    { value: NOBODY, label: t('noRoutes') },
    { value: POINTED, label: t('pointedRoutes') },
    ...runners.map(({ id }) => ({ value: id, label: party(id) })),
  ];
  const routes = ran?.run.routes.map(({ path }) => ({ path: retrace(game, path) }));
  return {
    ran,
    routes,
    focus:
      routes && picked !== POINTED
        ? { key: `last ${picked}`, hexes: hexesOf(routes), framing: 'routes' as const }
        : undefined,
    clear: () => pick(NOBODY),
    control: <Select label={t('routes')} value={picked} options={options} onChange={pick} />,
  };
}

/** The map, with whatever the choices on show light up. Beside the lots, it goes to the one that is pointed at. */
export function TableMap({ besideLots }: { besideLots: boolean }) {
  const { game, live } = useViewpoint();
  const desk = useDesk();
  const { pointer = [] } = useSlots();
  const changes = useChanges();
  const [marksChanges] = usePreference(LAYERS.changes);
  const last = useLastRoutes();
  const moves = useMapMoves();

  const company = usePointedId('company', besideLots) ?? desk.lot;
  const places = besideLots && company ? placesOf(game, { company }) : [];
  // The view stays on the last lot while the mouse comes over to the map.
  const [visited, visit] = useState(tableRoomOf(game).lots.first?.(game));
  if (places.length > 0 && company !== visited) visit(company);
  const lot = besideLots && visited ? { key: visited, hexes: placesOf(game, { company: visited }) } : undefined;
  const asked = pointer.flatMap((subject) => ('hex' in subject ? subject.hex : []));
  return (
    <>
      <MapView
        game={game}
        {...moves}
        routes={last.routes ?? moves.routes ?? routesRun(game, live)}
        focus={lot ?? last.focus ?? moves.focus ?? focusOf(game, desk)}
        highlight={[...asked, ...places]}
        changed={marksChanges ? changes?.hexes : undefined}
        layers={
          <>
            <LayerSwitch layer="changes" />
            {last.control}
          </>
        }
      />
      <MapKey ran={last.ran} onClear={last.clear} />
    </>
  );
}
