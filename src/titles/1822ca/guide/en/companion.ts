import { coach, remarks, terms } from '../../../../families/1822/guide/en.ts';
import type { Companion } from '../../../../guide/room.ts';
import { figuresIn } from '../figures.ts';

export const companion: Companion = {
  coach: () => coach(figuresIn('en').ca),
  terms: {
    ...terms,
    'bonus-tile': [
      'Bonus tile',
      'The extra tile or upgrade that a major may lay after acquiring a minor.',
      'bonus tile',
    ],
    'big-city': [
      'Big city',
      'Toronto, Ottawa, Montréal, Québec or Winnipeg: a hex of several cities, with its own tiles and a fee for each.',
      'big city|big cities',
    ],
    elevator: [
      'Grain elevator',
      'A prairie town of 1822CA that pays a major’s train a bonus, and another if the route also reaches a port.',
      'grain elevator|grain elevators|elevator|elevators',
    ],
    'grain-train': [
      'Grain train',
      'It joins another train, which then passes grain elevators without counting them as stops.',
      'grain train|grain trains',
    ],
    'mountain-pass': [
      'Mountain pass',
      'Crowsnest or Yellowhead: dear hexes in the Rockies, which a private makes free.',
      'mountain pass|mountain passes',
    ],
    port: ['Port', 'A city of 1822CA that pays a bonus to a route that has called at a grain elevator.', 'port|ports'],
    sawmill: ['Sawmill', 'A marker placed with P13. It adds a bonus to one route that stops there.', 'sawmill'],
  },
  remarks: {
    ...remarks,
    'stock-market': 'In 1822CA it is one row.',
  },
};
