import type { Figures } from '../figures.ts';

/** The privates of 1822CA. */
export const privateRules = ({ ca }: Figures) => ({
  BP0: {
    'BP0.4':
      'Only P7 and P11 give a player a power. Every other works for the corporation that owns it, in its own turn, after its step for acquiring privates, and not while another decision is pending.',
    'BP0.6':
      'The tiles of P12, P19, P20, P29 and P30 take the place of all the turn’s ordinary lays. Those of P14 to P18 and P21 come on top of them.',
  },
  BP: {
    'BP5.1-3': 'P5 and P6 each give a Pullman, which may join a different train in each run. A major keeps only one.',
    'BP10.1-6':
      'With P10 a major may once place an exchange station, free and unconnected, in a city of Winnipeg where it has none, at any time from its track step on. The station takes no slot.',
    'BP12.1-2':
      'P12 once upgrades plain track or a single town from the phase’s newest colour to the next. Towns stop at brown, and minors at green.',
    'BP12.3-4':
      'It may be combined with one of P29 and P30, and with nothing else, to turn such a town into plain track. Both then close.',
    'BP13.1-2': 'With P13 a major places the sawmill, free and unconnected, and declares it open or closed for good.',
    'BP13.3-5':
      'The hex must have been open land and hold a town or a city. Big cities, Y cities, Windsor, Hamilton, Saint John and Moncton are excluded. A town under the sawmill cannot be removed.',
    'BP14.1-5':
      'P14 to P18 each let their corporation lay or upgrade one big city, free and as an extra tile, once in every turn: Toronto, Ottawa, Montréal, Québec and Winnipeg.',
    'BP19.1-2':
      'P19 and P20 let a major lay a free yellow tile on Crowsnest Pass and Yellowhead Pass. If somebody builds there first, the power is gone but the income stays.',
    'BP21.1': 'P21 lets a major lay up to three extra yellow tiles, free, in one track step.',
    'BP21.2-4': `They cannot go in the big cities or on the mountains that cost ${ca.terrain('E11')}. P21 closes in the turn in which it is first used.`,
    'BP22.1-3':
      'P22 and P23 are large mail contracts, and P24 and P25 small ones. A major may own all four. They pay only when trains run.',
    'BP26.1-3':
      'P26 and P27 each give a grain train. A major keeps only one, and may use it and a Pullman on different trains.',
    'BP29.1-3':
      'P29 and P30 each replace a single town, once, with plain track of the next colour that keeps all its exits.',
    'BP29.4-5':
      'They cannot be used on a double town, on AG13 or at the sawmill. An elevator that is removed counts no more.',
  },
});
