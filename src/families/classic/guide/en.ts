import type { Advice, GlossaryText } from '../../../guide/text/shape.ts';
import type { ClassicStepName } from '../rules/vocabulary.ts';
import type { ClassicFigures } from './figures.ts';

export const terms = {
  'brown-zone': [
    'Brown zone',
    'The lowest prices of 1830. No limit applies to these shares, and you may buy several in one turn from the open market.',
    'brown zone',
  ],
  'orange-zone': [
    'Orange zone',
    'Low prices of 1830 at which shares are outside both the certificate limit and the holding limit.',
    'orange zone',
  ],
  ipo: [
    'IPO|initial public offering',
    'The shares of a corporation of 1830 that nobody has bought yet. They sell at par.',
    'IPO',
  ],
  diesel: [
    'Diesel|D-train',
    'The last train of 1830. It may make any number of stops, and the first one rusts the 4-trains.',
    'diesel|diesels',
  ],
  'trade-in': ['Trade-in', 'Handing in a 4-, 5- or 6-train for a discount on a diesel.', 'trade-in'],
} as const satisfies GlossaryText;

export const coach = (box: ClassicFigures): Record<ClassicStepName | 'auction', Advice> => ({
  auction: [
    'Privates give you income now, and can be sold to your own corporation later for up to twice their face value.',
    `Keep enough to float a corporation: ${box.float} at the lowest par, ${box.lowestPar} a share.`,
  ],
  par: [
    'The par is what the shares cost, and it decides how much capital the corporation gets.',
    'A high par buys more trains, but you must be able to afford the shares that float it.',
  ],
  'power-station': [
    'The private offers a free station, now or never.',
    'It uses up one of the corporation’s few stations.',
  ],
  privates: [
    'The corporation may buy a player’s private. Buying your own at the top price moves its money into your pocket.',
    'That money is then missing for trains. All privates close with the first 5-train.',
  ],
});
