import { citeIn } from '../title/citations.ts';
import { blankGame } from './blank.ts';
import type { Game, Setup } from './state.ts';
import { BANK } from './ids.ts';
import { seatingOf } from './lookup.ts';
import { pay } from './money.ts';
import { must } from '../must.ts';
import { advance } from '../moves/play.ts';
import { PHYSICAL_BOARD } from '../physical/option.ts';
import { refuse, type Refusal } from '../moves/refusals.ts';
import { findTitle, listTitles, type Listing, type Title } from '../title/title.ts';

export const MAX_NAME_LENGTH = 60;

export interface GameRequest {
  readonly title: string;
  /** Names, in seat order. */
  readonly players: readonly string[];
  /** Those left out take the title's standard. */
  readonly options?: Readonly<Record<string, boolean>>;
  readonly seed?: number;
  readonly followSite?: boolean;
  readonly revision?: number;
}

export class SetupError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(`The game cannot be set up: ${refusal.code} ${JSON.stringify(refusal.figures)}`);
    this.name = 'SetupError';
    this.refusal = refusal;
  }
}

function refuseNames(names: readonly string[]): Refusal | undefined {
  for (const [index, name] of names.entries()) {
    if (name.trim() === '') return refuse('name-missing', 'F1.3', { seat: index + 1 });
    if (name.length > MAX_NAME_LENGTH)
      return refuse('name-too-long', 'F1.3', { seat: index + 1, max: MAX_NAME_LENGTH });
    if (names.indexOf(name) < index) return refuse('name-taken', 'F1.3', { name });
  }
  return undefined;
}

/** A script need not be typed, and must not be able to begin a game whose save would not open. */
function refuseValues({ options, followSite, revision = 1 }: GameRequest): Refusal | undefined {
  const switches = Object.entries<unknown>({ ...options, followSite });
  const [setting] = switches.find(([, on]) => on !== undefined && typeof on !== 'boolean') ?? [];
  if (setting !== undefined) return refuse('bad-setting', 'F1.1', { setting });
  return Number.isInteger(revision) && revision >= 1
    ? undefined
    : refuse('bad-setting', 'F1.1', { setting: 'revision' });
}

export function checkSetup(request: GameRequest): Refusal | undefined {
  const title = findTitle(request.title);
  if (title) return checkSetupOf(title, request);
  const known = listTitles().map((other) => other.id);
  return refuse('unknown-title', 'F1.1', { title: request.title, known: known.sort().join(', ') });
}

/** @internal */
export function checkSetupOf(title: Listing & Pick<Title, 'citations'>, request: GameRequest): Refusal | undefined {
  const { title: id, players, options = {}, seed = 0, revision } = request;
  if (revision !== undefined && revision > title.revision)
    return refuse('newer-rules', 'F1.1', { title: id, revision });
  const counts = title.seatings.map((seating) => seating.players);
  if (!counts.includes(players.length)) {
    const [min, max] = [Math.min(...counts), Math.max(...counts)];
    return refuse('player-count', citeIn(title, 'seating'), { title: id, min, max, count: players.length });
  }
  const option = Object.keys(options).find(
    (key) => key !== PHYSICAL_BOARD && !title.options.some((known) => known.id === key),
  );
  if (option !== undefined) return refuse('unknown-option', 'F1.1', { title: id, option });
  if (!Number.isSafeInteger(seed) || seed < 0) return refuse('bad-seed', 'F1.5');
  return refuseValues(request) ?? refuseNames(players);
}

/** The game at its first decision. Throws a `SetupError` where `checkSetup` would refuse. */
export function newGame(request: GameRequest): Game {
  const refusal = checkSetup(request);
  if (refusal) throw new SetupError(refusal);
  const title = must(findTitle(request.title));
  const { players } = request;
  const options = Object.fromEntries(title.options.map(({ id, standard }) => [id, request.options?.[id] ?? standard]));
  // Named only where it is on, so that no other game's set-up changes.
  if (request.options?.[PHYSICAL_BOARD]) options[PHYSICAL_BOARD] = true;
  const game = blankGame(title, {
    title: title.id,
    revision: request.revision ?? title.revision,
    players: [...players],
    options,
    seed: request.seed ?? 0,
    followSite: request.followSite ?? false,
  });
  for (const player of game.order) pay(game, BANK, player, seatingOf(game).cash, 'starting-cash');
  title.begin(game);
  advance(game);
  return game;
}

/** The game of a stored set-up, at its first decision. */
export const startGame = (setup: Setup): Game => newGame(setup);
