import { defineTitle, registerTitle } from '../../../engine/title/title.ts';
import { rules1822 } from '../../../families/1822/rules/index.ts';
import type { Policies1822 } from '../../../families/1822/rules/policies.ts';
import { wholeListing } from '../listing.ts';
import { citations } from './citations.ts';
import { PULLMAN, wholeGame } from './components/index.ts';
import { medium, north } from './components/regions.ts';
import { LONDON_MINOR, looseLondon, oncePerNorthLondon, stations } from './london.ts';
import { boxedByStack, dealMedium, dealWhole } from './lots.ts';
import { hillsChoice } from './privates/hills.ts';
import { powers, powerSteps } from './privates/index.ts';
import { layTerms, powersEndLays } from './track.ts';

const britain: Policies1822 = {
  revision: wholeListing.revision,
  citations,
  powers,
  slotlessMinor: LONDON_MINOR,
  cars: [PULLMAN],
  layTerms,
  powersEndLays,
  stations,
  siteOverlooksExchange: true,
  privateSteps: [hillsChoice],
  powerSteps,
};

export const REGIONAL_CONVERSION = [80, 70] as const;

const regional = { ...britain, conversion: REGIONAL_CONVERSION };

export const titles1822 = [
  defineTitle(wholeGame, rules1822({ ...britain, deal: dealWhole, boxedPrivates: boxedByStack })),
  defineTitle(medium, rules1822({ ...regional, deal: dealMedium, looseGroup: looseLondon })),
  defineTitle(
    north,
    rules1822({ ...regional, firstLots: ['C1', 'P1'], stations: { ...stations, refuseHex: oncePerNorthLondon } }),
  ),
];

for (const title of titles1822) registerTitle(title);
