import { useMemo } from 'react';
import { charterOf, operating, parseWaypoint, stationsOf, type Game, type Route } from '../../engine/index.ts';
import { pickStop, stopsToPick } from '../../play/index.ts';
import { MapView } from '../board/index.ts';
import { ofType } from './choices.ts';
import { useDesk, useViewpoint } from './context.ts';
import type { Desk } from './desk.ts';

/** A run stays on the map until its dividend is settled, and shows again when its moment is revisited. */
function routesRun(game: Game, live: boolean): readonly Route[] | undefined {
  const { round, step, events } = game;
  if (round.kind === 'operating' && step === 'dividend') return round.run?.routes;
  return live ? undefined : events.find((event) => event.type === 'ran')?.run.routes;
}

/** The view goes to the operating corporation, to its best run, or to where the power in use applies. */
function focusOf(game: Game, { power, run }: Desk) {
  const { round, stockRound } = game;
  if (round.kind !== 'operating' || game.ending) return undefined;
  const corporation = operating(game);
  const places = (power?.choices ?? []).flatMap((choice) => {
    if (choice.type === 'lay-tile') return choice.lays.map(({ hex }) => hex);
    return choice.type === 'place-station' ? choice.cities.map(({ hex }) => hex) : [];
  });
  const turn = [stockRound, round.number, corporation.id].join();
  if (power && places.length > 0) return { key: `${turn} ${power.key}`, hexes: places };
  const passed = run?.best?.routes.flatMap(({ path }) => path.map((waypoint) => parseWaypoint(waypoint).hex)) ?? [];
  if (passed.length > 0) return { key: `${turn} run`, hexes: passed };
  const stations = stationsOf(game, corporation.id).map(({ hex }) => hex.id);
  return { key: turn, hexes: [charterOf(game, corporation.id).home.hex, ...stations] };
}

/** The map, with whatever the choices on show light up. */
export function TableMap() {
  const { game, live } = useViewpoint();
  const desk = useDesk();
  const { choices, choose, power } = desk;
  const run = power ? undefined : desk.run;
  const sketch = run?.sketch;
  const [laying] = ofType(choices, 'lay-tile');
  const [placing] = ofType(choices, 'place-station');
  const [marking] = ofType(choices, 'mark-hex');
  const stops = useMemo(() => sketch && stopsToPick(game, sketch.plan, sketch.train), [game, sketch]);
  const secondPower = laying?.secondPower;
  return (
    <MapView
      game={game}
      lays={laying?.lays}
      onLay={({ hex, tile, rotation }) =>
        laying && choose(laying, { hex, tile, rotation, ...(secondPower && { secondPower }) })
      }
      cities={placing?.cities}
      onCity={({ hex, city }) => placing && choose(placing, { hex, city })}
      hexes={marking?.hexes}
      onHex={(hex) => marking && choose(marking, { hex })}
      stops={stops}
      onStop={(stop) => sketch && run.setSketch({ ...sketch, plan: pickStop(game, sketch.plan, sketch.train, stop) })}
      routes={run?.plan?.routes ?? routesRun(game, live)}
      focus={focusOf(game, desk)}
    />
  );
}
