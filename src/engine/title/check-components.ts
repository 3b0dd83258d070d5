import { BANK } from '../game/ids.ts';
import type { Components } from './title.ts';

const repeated = (ids: readonly string[]): string | undefined => ids.find((id, index) => ids.indexOf(id) < index);

/** What is wrong with a title's components. The map is left to `newBoard`, since it is laid out only when played. */
export function faultsOf({
  seatings,
  market,
  charters,
  cards,
  depot,
  specialTrains,
  phases,
  map,
}: Components): string[] {
  const trains = [...depot.flatMap(({ sides }) => sides), ...specialTrains];
  const names = {
    corporation: charters.map(({ id }) => id),
    company: cards.map(({ id }) => id),
    train: trains.map(({ name }) => name),
    phase: phases.map(({ name }) => name),
    tile: map.tiles.map(({ id }) => id),
  };
  const unknown = (kind: keyof typeof names, user: string, ...named: readonly (string | undefined)[]) =>
    named.flatMap((name) =>
      name === undefined || names[kind].includes(name) ? [] : `${user} names the unknown ${kind} ${name}`,
    );
  return [
    ...Object.entries({ seatings, phases, 'trains in the depot': depot, 'par prices': market.pars }).flatMap(
      ([what, list]) => (list.length === 0 ? `it has no ${what}` : []),
    ),
    ...Object.entries(names).flatMap(([kind, ids]) => {
      const id = repeated(ids);
      return id === undefined ? [] : `it has the ${kind} ${id} twice`;
    }),
    ...(names.corporation.includes(BANK) ? [`a corporation may not be called ${BANK}`] : []),
    ...trains.flatMap(({ name, rustsIn }) => unknown('phase', `train ${name}`, rustsIn)),
    ...depot.flatMap(({ sides, availableFrom }) => unknown('phase', `train ${sides[0].name}`, availableFrom)),
    ...phases.flatMap(({ name, startedBy }) => unknown('train', `phase ${name}`, ...startedBy)),
    ...cards.flatMap(({ id, corporation, toCorporations }) => [
      ...unknown('corporation', `company ${id}`, corporation),
      ...unknown('phase', `company ${id}`, toCorporations?.fromPhase),
    ]),
  ];
}
