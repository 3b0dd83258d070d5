import {
  formatWaypoint,
  isSellersOffer,
  parseWaypoint,
  powersIn,
  type Action,
  type Game,
  type HexId,
  type Path,
  type TrainId,
} from '../../../engine/index.ts';

// Each control names the move that it makes, or the part of it that it settles: `par` and a corporation, then its price too.

type Part = string | number;

/** Spread on the control. */
export const makes = (...parts: readonly Part[]) => ({ 'data-move': parts.join(' ') });

const ownerOf = (game: Game, id: TrainId) =>
  game.corporations.find(({ trains }) => trains.some((train) => train.id === id));

const trainName = (game: Game, id: TrainId) => ownerOf(game, id)?.trains.find((train) => train.id === id)?.name ?? id;

function detailsOf(game: Game, action: Action): Part[] {
  switch (action.type) {
    case 'bid':
    case 'buy-company':
      return [action.company, 'amount'];
    case 'par':
      return [action.corporation, action.price];
    case 'buy-share':
      return [action.corporation, action.from];
    case 'sell-shares':
      return [action.corporation, action.shares];
    case 'place-station':
      return [formatWaypoint(action.hex, action.city)];
    case 'dividend':
      return action.train === undefined ? [action.kind] : ['apart', action.kind];
    case 'buy-train': {
      const seller = ownerOf(game, action.train);
      if (seller) return ['others', seller.id, action.name, 'amount'];
      const source = game.discarded.some(({ id }) => id === action.train) ? 'pool' : 'depot';
      return [source, action.name, ...(action.tradeIn ? [trainName(game, action.tradeIn)] : [])];
    }
    case 'discard-train':
      return [action.by, trainName(game, action.train)];
    case 'lay-tile':
    case 'attach':
    case 'run':
    case 'pass':
    case 'correct':
      return [];
    case 'answer':
      return [String(action.yes)];
    case 'use-private':
      return [String(action.closes)];
    default: {
      const { type, by, power, ...fields } = action;
      return Object.values<Part>(fields);
    }
  }
}

/** The whole name of the control that makes a move. Cars are attached by the button that runs. */
export function partsOf(game: Game, action: Action): Part[] {
  if (action.type === 'buy-company' && isSellersOffer(game, action))
    return ['sell-company', `${action.company}-${action.by}`, 'amount'];
  return [action.type === 'attach' ? 'run' : action.type, ...detailsOf(game, action)];
}

function onTheMap(action: Action): string[] {
  if (action.type !== 'lay-tile') return [];
  const { hex, tile, rotation } = action;
  const chosen = `[data-hex="${hex}"][data-preview="${tile}"]`;
  return [
    `:root:has(${chosen}[data-rotations~="${rotation}"]) [data-action="lay"]`,
    `:root:has(${chosen}) [data-action="turn"]`,
    `:root:has([data-hex="${hex}"][data-chosen]) button[data-tile="${tile}"]`,
    `[data-hex="${hex}"]`,
  ];
}

const selector = (parts: readonly Part[]) => `[data-move="${parts.join(' ')}"]`;

/** Selectors for the controls that lead to a move, the last stage first. The first that shows is the one to press. */
export function controlsFor(game: Game, action: Action): string[] {
  const parts = partsOf(game, action);
  const powers = powersIn(action).join('+');
  return [
    selector(['confirm', ...parts]),
    ...(powers ? [selector(['power', powers])] : []),
    ...onTheMap(action),
    ...parts.map((_, dropped) => selector(parts.slice(0, parts.length - dropped))),
  ];
}

/** How a train's row says which stops it has. */
export const stopsOn = (path: Path): string[] => path.filter((waypoint) => parseWaypoint(waypoint).stop !== null);

/** The same for drawing a run by hand: routes that are astray are dropped, and then each is drawn stop by stop. */
export function controlsToDraw(routes: Action<'run'>['routes']): string[] {
  const plans = routes.map(({ train, path }) => {
    const stops = stopsOn(path);
    const upTo = (count: number) => `[data-train="${train}"][data-stops="${stops.slice(0, count).join(' ')}"]`;
    const whole = `${upTo(stops.length)}, [data-train="${train}"][data-stops="${stops.toReversed().join(' ')}"]`;
    return { stops, begun: stops.map((_, count) => upTo(count)), whole };
  });
  return [
    `[data-train]:not(${plans.flatMap(({ begun, whole }) => [...begun, whole]).join()}) + button`,
    ...plans.flatMap(({ stops, begun }) => [
      ...begun.map((row, count) => `:root:has(${row}[aria-pressed="true"]) [data-stop="${stops[count] ?? ''}"]`),
      `:is(${begun.join()})`,
    ]),
  ];
}

/** The hex of the stop that such a selector is for, if it is for one. */
export const hexPointedAt = (control = ''): HexId | undefined => /\[data-stop="([^/]+)/.exec(control)?.[1];
