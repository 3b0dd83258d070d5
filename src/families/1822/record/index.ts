import { charterOf, operating, registerFamilyRooms } from '../../../engine/index.ts';
import type { RecordRoom } from '../../../records/room.ts';
import { hasLocalTrain } from '../../../records/site/read-route.ts';
import { pullmanSuffix, putFacts } from './facts.ts';
import { readersWith } from './read.ts';
import { actions, moves } from './schemas.ts';
import { ANSWERS, type Answers } from './words.ts';
import { movesToWrite, writersWith } from './write.ts';

/** `own` are the site's words for the options of a title's own privates. */
export function record1822(own: Answers = new Map()): RecordRoom {
  const answers = new Map([...ANSWERS, ...own]);
  return {
    actions,
    moves,
    entityTypes: ['minor'],
    readers: readersWith(answers),
    writers: writersWith(answers),
    putFacts,
    movesToWrite,
    trainName: (game, owner, train) => train.name + pullmanSuffix(game, owner, train),
    follow(certificates, event, named) {
      if (event.type === 'issued') certificates.move(event.corporation, named, 'pool');
      else if (event.type === 'redeemed') certificates.move(event.corporation, named, 'ipo');
      else if (event.type === 'minor-acquired' && event.owner !== null)
        certificates.move(event.corporation, certificates.first(event.corporation, 'ipo', event.shares), event.owner);
    },
    // The site's memory of open cities goes stale only through a destination station.
    mayOverlookCity: (game) => charterOf(game, operating(game).id).destination !== undefined,
    forgetsRoute: (game) => operating(game).kind === 'minor' && !hasLocalTrain(game),
  };
}

registerFamilyRooms('1822', { record: record1822() });
