import { changeContents, mapOf } from '../src/engine/board/board.ts';
import { copyGame } from '../src/engine/game/blank.ts';
import type { Game, Train } from '../src/engine/game/state.ts';
import type { CorporationId } from '../src/engine/game/ids.ts';
import { corporationOf } from '../src/engine/game/lookup.ts';
import { newGame } from '../src/engine/game/new-game.ts';
import { titleOf } from '../src/engine/title/title.ts';
import '../src/titles/index.ts';

/** A game in the named phase, or the last, whose map has no tile, station or reservation. */
export function emptyMap(title: string, phase?: string): Game {
  const game = newGame({ title, players: ['Ada', 'Ben', 'Cy'] });
  const { phases } = titleOf(game);
  game.phase = phases.findLastIndex(({ name }) => name === (phase ?? name));
  const reached = phases.length - 1 === game.phase;
  for (const hex of mapOf(game).hexes) {
    changeContents(game, hex, { tile: (reached ? hex.design.opensAs : null) ?? null, reservations: [], stations: [] });
  }
  return game;
}

/** A copy in which the corporation is about to run trains of these names. */
export function aboutToRun(original: Game, id: CorporationId, names: readonly string[]): Game {
  const game = copyGame(original);
  const trains = names.map((name, index): Train => ({ id: `${name}-${index}`, name }));
  Object.assign(corporationOf(game, id), { trains, floated: true, president: 0, turns: 2 });
  game.step = 'run';
  game.round = {
    kind: 'operating',
    number: 1,
    of: 1,
    order: [id],
    index: 0,
    stage: 0,
    progress: 'waited',
    lays: [],
    stationPlaced: false,
    attachments: [],
    run: null,
    separateDividend: null,
    emergencySales: [],
    takeover: null,
  };
  return game;
}
