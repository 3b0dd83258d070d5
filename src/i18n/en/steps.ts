import type { CoreStepName } from '../../engine/index.ts';

/** A step's heading, what it asks, and the words on the button that passes. `physical` is what it asks beside a real board. */
export type StepWords = Record<'name' | 'prompt' | 'pass', string> & { physical?: string };

export const steps = {
  stock: { name: 'Stock turn', prompt: 'The round ends when everybody passes in a row.', pass: 'Pass' },
  track: {
    name: 'Lay track',
    prompt: 'Pick a lit hex on the map, pick a tile, turn it and confirm.',
    pass: 'Done with track',
  },
  station: { name: 'Place a station', prompt: 'Pick a lit city, on the map or below.', pass: 'Skip the station' },
  run: { name: 'Run trains', prompt: 'Run the trains for this turn’s revenue.', pass: 'Run no trains' },
  dividend: { name: 'Dividend', prompt: 'Decide what to do with the revenue.', pass: 'Pass' },
  trains: { name: 'Buy trains', prompt: 'Buy trains, one at a time.', pass: 'Done with trains' },
  route: { name: 'Route', prompt: 'With a route, a corporation must own a train.', pass: 'Pass' },
  discard: {
    name: 'Discard a train',
    prompt: 'A corporation is over its train limit and must give up a train.',
    pass: 'Pass',
  },
  'pick-city': { name: 'Choose a city', prompt: 'Pick the city for the station, on the map or below.', pass: 'Pass' },
} as const satisfies Record<Exclude<CoreStepName, 'auction'>, StepWords>;
