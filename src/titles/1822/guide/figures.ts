import { must } from '../../../engine/index.ts';
import { figures1822, type Names } from '../../../families/1822/guide/figures.ts';
import { figuresOf, percent } from '../../../guide/figures.ts';
import { REGIONAL_CONVERSION, titles1822 } from '../rules/index.ts';
import { CHANNEL, LONDON_MINOR } from '../rules/london.ts';
import { ONLY_IN_PLUS } from '../rules/lots.ts';
import { DISCOUNTS } from '../rules/track.ts';

const names: Omit<Names, 'capital'> = {
  lead: 'LNWR',
  slotless: LONDON_MINOR,
  permanentLocal: 'P19',
  doubleCash: 'P9',
  income: ['P15', 'P20'],
  haven: 'P16',
  stationSwap: 'P18',
};

export function figuresIn(locale: string, london: string) {
  const [title, scenario] = [must(titles1822[0]), must(titles1822[1])];
  const common = figuresOf(title, locale);
  const { money } = common;
  const withoutPlus = (wanted: string) =>
    String(title.cards.filter(({ id, kind }) => kind === wanted && !ONLY_IN_PLUS.includes(id)).length);
  const family = figures1822(title, locale);
  const box = {
    ...family,
    presidency: percent(must(title.charters.find(({ id }) => id === 'GWR')).presidentShares),
    minors: withoutPlus('minor'),
    privates: withoutPlus('private'),
    london: family.terrain('M38'),
    channel: family.terrain(CHANNEL),
    estuary: money(DISCOUNTS.estuary),
    offHill: money(DISCOUNTS.hill),
    offRiver: money(DISCOUNTS.river),
    regionalL: money(must(scenario.trainKinds.get('L')).price),
    regionalConversion: money(REGIONAL_CONVERSION[1]),
    regionalEnd: figures1822(scenario, locale).endPrice,
  };
  return { ...common, box, names: { ...names, capital: london } };
}

export type Figures = ReturnType<typeof figuresIn>;
