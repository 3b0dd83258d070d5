import { hasOption } from '../../../engine/game/lookup.ts';
import { registerRooms } from '../../../engine/rooms.ts';
import { defineTitle, registerTitle } from '../../../engine/title/title.ts';
import { classicTopics } from '../../../families/classic/rules/citations.ts';
import { classicRules } from '../../../families/classic/rules/index.ts';
import { classicPlay } from '../../../families/classic/rules/play.ts';
import { bringsDrawnPresidency } from '../../../families/classic/rules/privates/presidency.ts';
import { bringsShare } from '../../../families/classic/rules/privates/share.ts';
import { tileAndStation } from '../../../families/classic/rules/privates/tile-and-station.ts';
import { listing } from '../listing.ts';
import { components } from './components.ts';
import { EXPORTED } from './exports.ts';
import { linkedTiles, mayYetLink, secondTileStep } from './linked-tiles.ts';
import { charterInPlay, funding, removes } from './two-players.ts';
import './vocabulary.ts';

export const title18Chesapeake = defineTitle(
  components,
  classicRules({
    revision: listing.revision,
    citations: {
      topics: {
        ...classicTopics,
        draw: 'K1.2',
        usefulUpgrade: 'K4.1',
        trainsRemoved: 'K5.2',
        release: 'K7.3',
        removal: 'K7.4',
      },
      powers: { 'C-P': 'K6.2', 'B&S': 'K6.2', 'C&OC': 'K6.4', 'B&OR': 'K6.5', CV: 'K6.6' },
    },
    powers: {
      'C-P': linkedTiles('C-P'),
      'B&S': linkedTiles('B&S'),
      'C&OC': tileAndStation('C&OC', 'D2'),
      'B&OR': bringsShare('B&OR', 'B&O'),
      CV: bringsDrawnPresidency('CV'),
    },
    privatesCloseIn: '5',
    exported: EXPORTED,
    auction: { multiple: 5, freesBeatenBids: true },
    charterInPlay,
    funding,
    stock: { order: 'sell-then-buy', removes },
    track: { usefulUpgrades: true, alsoWaits: mayYetLink },
    interruptions: [secondTileStep],
    routes: { mustBeBest: (game) => hasOption(game, 'must_run_best_routes') },
  }),
);

registerTitle(title18Chesapeake);
registerRooms(listing.id, { play: { ...classicPlay, trackSteps: ['second-tile'] } });
