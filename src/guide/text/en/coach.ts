import type { CoreStepName } from '../../../engine/index.ts';
import type { Figures } from '../../figures.ts';
import type { Advice } from '../shape.ts';

export const coach = ({ count }: Figures) =>
  ({
    watch: 'Watch',
    switchOff: 'Switch the coach off',
    steps: {
      stock: [
        'Turn cash into shares, which earn dividends and rise. Start a corporation, or buy into one that has good trains.',
        'Two shares of a rival’s corporation are enough to be made its president. The player after the last to buy or sell gets the priority.',
      ],
      track: [
        'Track takes your trains to better stops. Build towards cities, and upgrade those that several trains use.',
        'Terrain is paid from the money that you need for trains, and rivals may use whatever you lay.',
      ],
      station: [
        'A station lets routes start from another city, keeps your way through it, and can shut rivals out.',
        'Stations are few and never move. Save one for the city that you cannot do without.',
      ],
      run: [
        'Each train earns the values of its stops. Unless help is off, Binario has already found the best run.',
        'A train with no route is a sign that you need more track, or another station.',
      ],
      dividend: [
        'Paying out enriches the shareholders and lifts the price. Withholding saves for trains, and lowers it.',
        'Pay, unless the corporation will soon need a train that it cannot afford.',
      ],
      trains: [
        'Trains are the only source of revenue, and each new kind brings the old ones nearer to rust.',
        'Ask how often a train will run before it rusts, and whose trains your purchase would end.',
      ],
      discard: [
        'The train limit has fallen, and the excess goes to the open market for nothing.',
        'Keep the trains that rust last. A rival may buy the one that you give up.',
      ],
      route: [
        'Look at the board: does track join one of its stations to another stop?',
        'If it does, the corporation must buy a train now.',
      ],
      'pick-city': [
        'This hex has several cities, and the station goes in one of them.',
        'Each city has its own exits: follow where they lead.',
      ],
    } satisfies Record<Exclude<CoreStepName, 'auction'>, Advice>,
    warnings: {
      noTrain: (corporation: string) =>
        `${corporation} has no train. What its treasury lacks for one may come out of your pocket.`,
      rust: (corporation: string, by: string, ahead: number) =>
        `The first ${by}-train leaves ${corporation} without a train, and ${ahead === 0 ? 'it is on sale now' : `the depot has only ${count(ahead, 'train', 'trains')} ahead of it`}.`,
      dump: (corporation: string) =>
        `${corporation} will soon need a train, and you hold enough of it to be made its president.`,
      unfloated: (corporation: string) =>
        `${corporation} has not floated. It will not operate until more of its shares are sold.`,
      tiedUp: (free: string) => `Your bids leave you ${free} to spend.`,
      bank: (cash: string) => `The bank is down to ${cash}. The end is near, and treasuries will count for nothing.`,
      lastRounds:
        'These are the last rounds. Only your own cash and shares count, so there is little reason to withhold.',
    },
  }) as const;
