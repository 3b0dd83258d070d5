import { must } from '../../../engine/index.ts';
import { figures1822, type Names } from '../../../families/1822/guide/figures.ts';
import { figuresOf } from '../../../guide/figures.ts';
import { regional, titles1822CA } from '../rules/index.ts';
import { SMALL_MAIL } from '../rules/privates/index.ts';
import { ELEVATOR_BONUS, PORT_BONUS } from '../rules/routes.ts';

const names: Names = {
  lead: 'CPR',
  slotless: '13',
  capital: 'Toronto',
  permanentLocal: 'P2',
  doubleCash: 'P7',
  income: ['P8', 'P9'],
  haven: 'P11',
  stationSwap: 'P28',
};

export function figuresIn(locale: string) {
  const title = must(titles1822CA[0]);
  const common = figuresOf(title, locale);
  const { money, either } = common;
  const cells = must(title.market.rows[0]).flatMap((cell) => cell ?? []);
  const ca = {
    ...figures1822(title, locale),
    topOfYellow: money(must(cells.findLast(({ zone }) => zone === 'yellow')).price),
    regionalConversion: money(regional.conversion[1]),
    elevator: money(ELEVATOR_BONUS),
    port: money(PORT_BONUS.plain),
    portWithGrain: money(PORT_BONUS.withGrain),
    smallMail: either(SMALL_MAIL.map(money)),
  };
  return { ...common, ca, box: ca, names };
}

export type Figures = ReturnType<typeof figuresIn>;
