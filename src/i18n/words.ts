import { cardOf, charterOf, isPlayer, roomOf, titleOf, BANK } from '../engine/index.ts';
import type { Account, CompanyId, CorporationId, Game, GameEvent, HexId, Phase, ShareSource } from '../engine/index.ts';
import { say, sayIfKnown, type Language } from './messages.ts';
import { moneyFormat } from './money.ts';
import { translatorFor } from './translator.ts';

export type RoundName = Omit<GameEvent<'round-began'>, 'type'>;

export const roundNameOf = ({ round, stockRound }: Game): RoundName => ({
  round: round.kind,
  stockRound,
  number: round.kind === 'operating' ? round.number : 0,
});

/** How the people and things of one game are called. Only its set-up matters, so any of its positions will do. */
export function wordsFor(game: Game, language: Language) {
  const title = titleOf(game);
  const t = translatorFor(language, title);
  const { locale } = language;
  const list = new Intl.ListFormat(locale, { type: 'unit', style: 'short' });
  const room = roomOf(title, 'text');
  const corporation = (id: CorporationId) => sayIfKnown(t, `common.charters.${charterOf(game, id).kind}`, { id }) ?? id;

  /** Some kinds of card go by their corporation, as players call them. */
  function company(id: CompanyId): string {
    const { kind, corporation: of = id } = cardOf(game, id);
    return sayIfKnown(t, `common.cards.${kind}`, { id: of }) ?? id;
  }

  /** What a phase allows. Each kind of corporation has its own train limit. */
  function phaseTerms({ color, operatingRounds: rounds, trainLimit }: Phase): string {
    const limits = title.charters.map(({ kind }) => [kind, trainLimit[kind] ?? 0] as const);
    return say(t, 'consequences.terms', { color, rounds, ...Object.fromEntries(limits) });
  }

  function power(id: CompanyId) {
    const [name, about] = ['name', 'about'].map((part) => sayIfKnown(t, `powers.${id}.${part}`));
    return name && about && !cardOf(game, id).powerless ? { name, about } : undefined;
  }

  return {
    t,
    language,
    room,
    rules: title,
    market: title.market,
    phaseTerms,
    corporation,
    company,
    money: moneyFormat(title.currency, locale),
    list: (items: readonly string[]) => list.format(items),
    source: (from: ShareSource) => (from === 'ipo' ? room.unsold : 'pool'),
    party: (account: Account): string => {
      if (isPlayer(account)) return game.setup.players[account] ?? '';
      if (typeof account === 'object') return company(account.company);
      return account === BANK ? t('common.bank') : corporation(account);
    },
    hex: (hex: HexId): string => {
      const name = title.map.findHex(hex)?.design.name;
      return name ? t('common.namedHex', { name, hex }) : hex;
    },
    power,
    /** A private that has no price is known by what it does. */
    cardName: (id: CompanyId): string => {
      const { name, price } = cardOf(game, id);
      return (price === 0 ? power(id)?.name : undefined) ?? name;
    },
    option: (id: string) => sayIfKnown(t, `panel.choose.${id}`) ?? id,
  };
}

export type Words = ReturnType<typeof wordsFor>;
