import type { Ending } from '../../engine/index.ts';

export const titles = {
  '1830': {
    name: '1830',
    about: 'Eight railroads in the American north-east, and a stock market without mercy.',
  },
  '1822CA': {
    name: '1822CA',
    about: 'Canada from coast to coast. Bid for minors, concessions and privates, and grow them into majors.',
  },
  '1822CA-ERS': {
    name: '1822CA East',
    about: 'The eastern scenario: a shorter game among the big cities, from Windsor to Halifax.',
  },
  '1822CA-WRS': {
    name: '1822CA West',
    about: 'The western scenario: a shorter game of grain, ports and mountain passes.',
  },
} as const;

export const options = {
  must_run_best_routes: {
    name: 'The best run is compulsory',
    about: 'A corporation must run for the highest revenue that it can.',
  },
  multiple_brown_from_ipo: {
    name: 'Several brown shares from the IPO',
    about: 'In the brown zone, a player may buy several shares a turn from the IPO as well as from the market.',
  },
  optional_6_train: {
    name: 'A third 6-train',
    about: 'The depot holds three 6-trains instead of two.',
  },
  emergency_sales_ignore_pool_limit: {
    name: 'Emergency sales ignore the market’s limit',
    about: 'A president who raises money for a train may take the open market above 50%.',
  },
  acquire_minor_after_one_turn: {
    name: 'Minors can be acquired after one turn',
    about: 'A major may acquire a minor as soon as it has operated once, but never one from a bid box.',
  },
} as const;

export const endings = {
  bank: 'The bank ran out of money.',
  bankruptcy: 'A president went bankrupt.',
  market: 'A share price reached the end of the market.',
  agreement: 'The players agreed to stop.',
  'no-bids': 'Nobody bid in the first stock round.',
  'round-limit': 'The game reached its limit of rounds.',
} as const satisfies Record<Ending, string>;
