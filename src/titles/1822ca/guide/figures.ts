import { must } from '../../../engine/index.ts';
import { figures1822 } from '../../../families/1822/guide/figures.ts';
import { figuresOf } from '../../../guide/figures.ts';
import { regional, titles1822CA, whole } from '../rules/index.ts';
import { SMALL_MAIL } from '../rules/privates/index.ts';
import { ELEVATOR_BONUS, PORT_BONUS } from '../rules/routes.ts';

export function figuresIn(locale: string) {
  const title = must(titles1822CA[0]);
  const common = figuresOf(title, locale);
  const { money, either } = common;
  const cells = must(title.market.rows[0]).flatMap((cell) => cell ?? []);
  const exchange = (id: string) => String(must(title.charters.find((charter) => charter.id === id)).exchangeStations);
  const ca = {
    ...figures1822(title, locale),
    endPrice: money(must(cells.find(({ endsGame }) => endsGame)).price),
    topOfYellow: money(must(cells.findLast(({ zone }) => zone === 'yellow')).price),
    conversion: money(whole.conversion[0]),
    regionalConversion: money(regional.conversion[1]),
    elevator: money(ELEVATOR_BONUS),
    port: money(PORT_BONUS.plain),
    portWithGrain: money(PORT_BONUS.withGrain),
    smallMail: either(SMALL_MAIL.map(money)),
    exchangeStations: exchange('GWR'),
    exchangeStationsOfCPR: exchange('CPR'),
  };
  return { ...common, ca };
}

export type Figures = ReturnType<typeof figuresIn>;
