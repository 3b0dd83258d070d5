import { useMemo } from 'react';
import { operating, parseWaypoint, partnersOf, type Game, type Route, type TileOffer } from '../../../engine/index.ts';
import { pathOf, pickStop, stopsToPick } from '../../../play/index.ts';
import type { MapViewProps } from '../../board/index.ts';
import { actionOf, ofType, picksHex } from '../choices.ts';
import { useDesk, useGame } from '../context.ts';
import { ClosedOnHex } from '../panel/consequences/Closed.tsx';
import { usePickCity } from '../panel/controls/Places.tsx';
import { ProspectLine } from './ProspectLine.tsx';
import { runningTrains, type Sketch } from './run-desk.ts';

/** Each train keeps its colour and dash, whichever of the others have routes. */
function byTrain(game: Game, routes: readonly Route[] | undefined): MapViewProps['routes'] {
  return routes?.map(({ train, path }) => ({
    path,
    index: Math.max(
      0,
      runningTrains(game).findIndex(({ id }) => id === train),
    ),
  }));
}

/** The view goes to the train whose route is being drawn or, while it has none, to the others', and stays put. */
function focusOn(game: Game, { plan, train }: Sketch, stops: readonly string[]): MapViewProps['focus'] {
  const path = pathOf(plan, train);
  const { id, turns } = operating(game);
  const waypoints = [path, plan.routes.flatMap((route) => route.path), stops].find(({ length }) => length > 0) ?? [];
  const hexes = waypoints.map((waypoint) => parseWaypoint(waypoint).hex);
  return { key: `sketch ${id} ${String(turns)} ${train}`, hexes, framing: 'stops' };
}

/** What the map lights up for the choices on show, and what it does when they are picked. */
export function useMapMoves(): Partial<MapViewProps> {
  const game = useGame();
  const desk = useDesk();
  const pickCity = usePickCity();
  const { choices, choose, power, prospects, intent, decision } = desk;
  const run = power ? undefined : desk.run;
  const sketch = run?.sketch;
  const [laying] = ofType(choices, 'lay-tile');
  const lays = useMemo(() => ofType(choices, 'lay-tile').flatMap((choice) => choice.lays), [choices]);
  const placings = ofType(choices, 'place-station');
  const cities = useMemo(() => ofType(choices, 'place-station').flatMap((choice) => choice.cities), [choices]);
  const marking = choices.find(picksHex);
  const stops = useMemo(() => sketch && stopsToPick(game, sketch.plan, sketch.train), [game, sketch]);
  const fieldsOf = ({ hex, tile, rotation }: TileOffer) => ({ hex, tile, rotation, ...(laying && partnersOf(laying)) });
  const ran = decision?.step === 'dividend' && game.round.kind === 'operating' ? game.round.run : undefined;
  return {
    lays: laying && lays,
    onLay: (offer) => laying && choose(laying, fieldsOf(offer)),
    onConsider: (offer) => prospects?.consider(offer && laying && actionOf(laying, fieldsOf(offer))),
    layNote: prospects && <ProspectLine {...prospects} />,
    hexNote: (hex) => <ClosedOnHex hex={hex} />,
    cities: placings[0] && cities,
    onCity(city) {
      const placing = placings.find((choice) => choice.cities.some(({ hex }) => hex === city.hex));
      if (placing) pickCity(placing, city);
    },
    chosenCity: intent?.action.type === 'place-station' ? intent.action : undefined,
    hexes: marking?.hexes,
    onHex: (hex) => marking && choose(marking, { hex }),
    stops,
    onStop: (stop) => sketch && run.setSketch({ ...sketch, plan: pickStop(game, sketch.plan, sketch.train, stop) }),
    focus: sketch && focusOn(game, sketch, stops ?? []),
    routes: byTrain(game, (run?.plan ?? prospects?.then?.run ?? ran)?.routes),
  };
}
