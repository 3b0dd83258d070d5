import { cardOf, charterOf, isPlayer, titleOf, BANK } from '../engine/index.ts';
import type { Account, CompanyId, CorporationId, Game, GameEvent, HexId, ShareSource } from '../engine/index.ts';
import { en } from './en/index.ts';
import { hasMessage, type Translate } from './messages.ts';
import { moneyFormat } from './money.ts';

export type RoundName = Omit<GameEvent<'round-began'>, 'type'>;

export const roundNameOf = ({ round, stockRound }: Game): RoundName => ({
  round: round.kind,
  stockRound,
  number: round.kind === 'operating' ? round.number : 0,
});

export const titleName = (t: Translate, id: string): string =>
  hasMessage(en.titles, id) ? t(`titles.${id}.name`) : id;

/** How the people and things of one game are called. Only its set-up matters, so any of its positions will do. */
export function wordsFor(game: Game, t: Translate, locale: string) {
  const title = titleOf(game);
  const list = new Intl.ListFormat(locale, { type: 'unit', style: 'short' });
  // Where there are minors, a corporation holds its own shares.
  const unsold = title.charters.some(({ kind }) => kind === 'minor') ? 'treasury' : 'ipo';
  const corporation = (id: CorporationId) => (charterOf(game, id).kind === 'minor' ? t('common.minor', { id }) : id);

  /** A concession goes by its corporation, as players call it. */
  function company(id: CompanyId): string {
    const card = cardOf(game, id);
    return card.kind === 'concession' && card.corporation ? t('common.concession', { id: card.corporation }) : id;
  }

  return {
    t,
    corporation,
    company,
    money: moneyFormat(locale),
    list: (items: readonly string[]) => list.format(items),
    source: (from: ShareSource) => (from === 'ipo' ? unsold : 'pool'),
    party: (account: Account): string => {
      if (isPlayer(account)) return game.setup.players[account] ?? '';
      if (typeof account === 'object') return company(account.company);
      return account === BANK ? t('common.bank') : corporation(account);
    },
    hex: (hex: HexId): string => {
      const name = title.map.findHex(hex)?.design.name;
      return name ? t('common.namedHex', { name, hex }) : hex;
    },
    power: (id: CompanyId) =>
      hasMessage(en.powers, id) ? { name: t(`powers.${id}.name`), about: t(`powers.${id}.about`) } : undefined,
    /** A private that has no price is known by what it does. */
    cardName: (id: CompanyId): string => {
      const { name, price } = cardOf(game, id);
      return price === 0 && hasMessage(en.powers, id) ? t(`powers.${id}.name`) : name;
    },
    option: (id: string) => (hasMessage(en.panel.choose, id) ? t(`panel.choose.${id}`) : id),
  };
}

export type Words = ReturnType<typeof wordsFor>;
