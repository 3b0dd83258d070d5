import type { StepName } from '../../../engine/index.ts';
import type { Figures } from '../../figures.ts';

type Advice = readonly [purpose: string, watch: string];

export const coach = ({ us, ca, count }: Figures) =>
  ({
    watch: 'Watch',
    switchOff: 'Switch the coach off',
    steps: {
      auction: [
        'Privates give you income now, and can be sold to your own corporation later for up to twice their face value.',
        `Keep enough to float a corporation: ${us.float} at the lowest par, ${us.lowestPar} a share.`,
      ],
      par: [
        'The par is what the shares cost, and it decides how much capital the corporation gets.',
        'A high par buys more trains, but you must be able to afford the shares that float it.',
      ],
      stock: [
        'Turn cash into shares, which earn dividends and rise. Start a corporation, or buy into one that has good trains.',
        'Two shares of a rival’s corporation are enough to be made its president. The player after the last to buy or sell gets the priority.',
      ],
      'player-order': [
        'The richest player acts first in the next stock round.',
        'Doubling costs nothing, but acting last lets you see the other bids.',
      ],
      'first-train': [
        'A new minor may buy an L-train now, and run it in this very turn.',
        'Without it the minor earns nothing, and its price falls.',
      ],
      'acquire-privates': [
        'A private’s power works only once a corporation owns it.',
        'You are paid nothing, and you lose its income. Hand it over when the power is needed.',
      ],
      track: [
        'Track takes your trains to better stops. Build towards cities, and upgrade those that several trains use.',
        'Terrain is paid from the money that you need for trains, and rivals may use whatever you lay.',
      ],
      'power-station': [
        'The private offers a free station, now or never.',
        'It uses up one of the corporation’s few stations.',
      ],
      destination: [
        'The line joins home and destination, which earns a free station.',
        'A route that visits both counts the destination twice.',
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
      privates: [
        'The corporation may buy a player’s private. Buying your own at the top price moves its money into your pocket.',
        'That money is then missing for trains. All privates close with the first 5-train.',
      ],
      minor: [
        'Acquiring a minor brings its cash, trains and station.',
        'Its price rises with every run, but it cannot afford the later trains. Do not wait until its train rusts.',
      ],
      'minor-payment': [
        'The minor’s owner is paid in shares, cash or both.',
        'Shares spare the major’s cash, but it can no longer sell them.',
      ],
      'minor-station': [
        'The major may take the minor’s place on the map, free.',
        `A station moved to the charter costs ${ca.station(1)} to place.`,
      ],
      'bonus-track': [
        'The acquisition brings one more tile or upgrade.',
        'You may build from the station that you have just gained.',
      ],
      shares: [
        'Issuing raises cash for the major. Redeeming brings back shares whose dividends it then keeps.',
        'Each share issued lowers the price. Issue now if next turn’s train needs the money.',
      ],
      discard: [
        'The train limit has fallen, and the excess goes to the open market for nothing.',
        'Keep the trains that rust last. A rival may buy the one that you give up.',
      ],
      'pick-city': [
        'This hex has several cities, and the station goes in one of them.',
        'Each city has its own exits: follow where they lead.',
      ],
      'power-choice': ['The private that you have used asks for one more decision.', 'It cannot be changed later.'],
    } satisfies Record<StepName, Advice>,
    stockWithBids: [
      'Bid for a minor to earn from the start, and for a concession near it to grow into. Later, buy shares of majors.',
      'A token stays on its lot even when you are outbid. Each minor that gets no bid speeds up the trains.',
    ],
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
