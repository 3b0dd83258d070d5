import type { StepName } from '../../engine/index.ts';

/** For each step: its heading, what it asks, and the words on the button that passes. */
export const steps = {
  auction: { name: 'Auction', prompt: 'Buy the first private, bid on a later one, or pass.', pass: 'Pass' },
  par: { name: 'Set the par', prompt: 'Choose the price at which the corporation’s shares start.', pass: 'Pass' },
  stock: { name: 'Stock turn', prompt: 'The round ends when everybody passes in a row.', pass: 'Pass' },
  'player-order': {
    name: 'Order of play',
    prompt: 'Decide whether your cash counts double for the new order of play.',
    pass: 'Count it as it is',
  },
  'first-train': {
    name: 'First train',
    prompt: 'A new minor may buy an L-train before it builds.',
    pass: 'Skip the train',
  },
  'acquire-privates': {
    name: 'Acquire privates',
    prompt: 'Take over privates from players, for nothing.',
    pass: 'Done with privates',
  },
  track: {
    name: 'Lay track',
    prompt: 'Pick a lit hex on the map, pick a tile, turn it and confirm.',
    pass: 'Done with track',
  },
  'power-station': {
    name: 'Free station',
    prompt: 'Place the free station now, or lose it.',
    pass: 'Decline the station',
  },
  destination: {
    name: 'Destination',
    prompt: 'The line has reached its destination. Place the station there.',
    pass: 'Pass',
  },
  station: { name: 'Place a station', prompt: 'Pick a lit city, on the map or below.', pass: 'Skip the station' },
  run: { name: 'Run trains', prompt: 'Run the trains for this turn’s revenue.', pass: 'Run no trains' },
  dividend: { name: 'Dividend', prompt: 'Decide what to do with the revenue.', pass: 'Pass' },
  trains: { name: 'Buy trains', prompt: 'Buy trains, one at a time.', pass: 'Done with trains' },
  privates: { name: 'Privates', prompt: 'A last chance in this turn to buy or use a private.', pass: 'End the turn' },
  minor: {
    name: 'Acquire a minor',
    prompt: 'Take over one minor, with its cash, trains and privates.',
    pass: 'Acquire no minor',
  },
  'minor-payment': {
    name: 'Pay for the minor',
    prompt: 'Choose how to pay for the minor.',
    pass: 'Do without the minor',
  },
  'minor-station': { name: 'The minor’s station', prompt: 'Decide what becomes of the minor’s station.', pass: 'Pass' },
  'bonus-track': {
    name: 'Bonus tile',
    prompt: 'The acquisition brings one more tile: pick a lit hex on the map.',
    pass: 'Skip the tile',
  },
  shares: {
    name: 'Issue or redeem',
    prompt: 'Sell treasury shares to the market, or buy shares back.',
    pass: 'End the turn',
  },
  discard: {
    name: 'Discard a train',
    prompt: 'A corporation is over its train limit and must give up a train.',
    pass: 'Pass',
  },
  'pick-city': { name: 'Choose a city', prompt: 'Pick the city for the station, on the map or below.', pass: 'Pass' },
  'power-choice': { name: 'A private’s power', prompt: 'Make the choice that the private calls for.', pass: 'Pass' },
} as const satisfies Record<StepName, { name: string; prompt: string; pass: string }>;
