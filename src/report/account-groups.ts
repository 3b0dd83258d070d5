import { BANK, charterOf, type Account, type CorporationKind } from '../engine/index.ts';
import { accountKey, type Balance } from '../analysis/index.ts';
import { corporationPen, plainPen, playerPen } from './charts/pens.ts';
import { kindsIn } from './charts/series.ts';
import type { Study } from './study.ts';

/** One account, or several that are shown as one. */
export interface AccountGroup {
  readonly key: string;
  readonly name: string;
  readonly color: string;
  readonly has: (account: Account) => boolean;
}

export const groupOfOne = ({ words }: Study, account: Account, color = plainPen.color): AccountGroup => ({
  key: accountKey(account),
  name: words.account(account),
  color,
  has: (other) => accountKey(other) === accountKey(account),
});

/** Every account is in exactly one of these. Only majors are few enough to draw one by one. */
export function groupsOf(study: Study): AccountGroup[] {
  const { game } = study.chronicle;
  const { t } = study.words;
  const { color } = plainPen;
  const ofKind = (kind: CorporationKind) => game.corporations.filter((each) => each.kind === kind).map(({ id }) => id);
  return [
    groupOfOne(study, BANK),
    ...game.players.map(({ id }) => groupOfOne(study, id, playerPen(id).color)),
    ...ofKind('major').map((id, index) => groupOfOne(study, id, corporationPen(charterOf(game, id), index).color)),
    ...kindsIn(study.chronicle)
      .slice(1)
      .map((kind): AccountGroup => {
        const members = new Set<Account>(ofKind(kind));
        return { key: `${kind}s`, name: t(`analysis.chart.${kind}`), color, has: (account) => members.has(account) };
      }),
    { key: 'cards', name: t('analysis.money.cards'), color, has: (account) => typeof account === 'object' },
  ];
}

export const balanceOf = (group: AccountGroup, balances: readonly Balance[]): Omit<Balance, 'account'> => {
  const own = balances.filter(({ account }) => group.has(account));
  const sum = (figure: Exclude<keyof Balance, 'account'>) => own.reduce((all, balance) => all + balance[figure], 0);
  return { opening: sum('opening'), received: sum('received'), paid: sum('paid'), closing: sum('closing') };
};
