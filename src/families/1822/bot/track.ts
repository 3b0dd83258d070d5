import { charterOf, hexOf, must } from '../../../engine/index.ts';
import type { Corporation, Game } from '../../../engine/index.ts';
import type { Prize } from '../../../bots/track/builder.ts';
import type { TrialBoard, Origin } from '../../../bots/track/trial-board.ts';
import { distanceTo, homeOf, majorsOf } from '../../../bots/value/places.ts';

const PRIZES = { destination: 380, minor: 340, major: 260 };
const WITHIN_REACH = 9;

/** A major heads for its destination and its president's minors, and a minor for his majors. */
export function prizes(game: Game, board: TrialBoard): Prize[] {
  const { id, kind, president } = board.corporation;
  const wanted: Prize[] = [];
  const { destination } = charterOf(game, id);
  if (destination && !board.origins.some((origin) => origin.kind === 'destination')) {
    const { index } = hexOf(game, destination.hex);
    const city = destination.edge === undefined ? undefined : board.face(index).stopAt[destination.edge];
    wanted.push({ hex: index, city, fromHome: true, prize: PRIZES.destination });
  }
  const minors = game.corporations.filter(
    (other) => other.kind === 'minor' && other.floated && other.president === president,
  );
  for (const partner of kind === 'minor' ? majorsOf(game, must(president)) : minors.map((minor) => minor.id)) {
    const home = homeOf(game, partner);
    if (distanceTo(game, id, home) > WITHIN_REACH) continue;
    const contents = game.board.sites[home.index];
    const place = [...(contents?.stations ?? []), ...(contents?.reservations ?? [])].find(
      ({ corporation }) => corporation === partner,
    );
    wanted.push({
      hex: home.index,
      city: place?.city ?? undefined,
      fromHome: false,
      prize: kind === 'minor' ? PRIZES.major : PRIZES.minor,
    });
  }
  return wanted;
}

export function firstStations(game: Game, { id }: Corporation): Origin[] {
  const { destination } = charterOf(game, id);
  return destination?.placedWithHome ? [{ hex: hexOf(game, destination.hex).index, city: 0, kind: 'destination' }] : [];
}
