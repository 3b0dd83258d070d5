import { corporationOf, findCorporation, must, titleOf } from '../engine/index.ts';
import type { Action, CorporationId, Game, Party, Refusal } from '../engine/index.ts';
import { effectsOf, gainsOf, type Effect, type ForcedPurchase } from '../play/foresight/index.ts';
import { explainRefusal } from './explain.ts';
import type { Words } from './words.ts';

/** One consequence in words. A grave one changes who runs a corporation, or who must find money. */
export interface Told {
  readonly text: string;
  readonly grave?: boolean;
}

function whose({ t, party }: Words, game: Game, id: CorporationId): string {
  const { president } = corporationOf(game, id);
  return president === null ? party(id) : t('consequences.whose', { corporation: party(id), player: party(president) });
}

export function describeForced(words: Words, game: Game, forced: ForcedPurchase): string {
  const { t, party } = words;
  const { corporation, president, price, treasury, shortfall, means } = forced;
  const name = means === 'treasury' ? whose(words, game, corporation) : party(corporation);
  const purchase = t('consequences.forced', { corporation: name, price });
  return t(`consequences.means.${means}`, { purchase, player: party(president), amount: price - treasury, shortfall });
}

function describePhase({ t, phaseTerms }: Words, game: Game, name: string): string {
  const phase = must(titleOf(game).phases.find((each) => each.name === name));
  return `${t('consequences.phase', { phase: name })} ${phaseTerms(phase)}`;
}

/** All that rusts shares a line, and so does all that closes. */
export function describeEffects(words: Words, game: Game, effects: readonly Effect[]): Told[] {
  const { t, party, list } = words;
  const owned = (name: string, owner: Party) => t('consequences.whose', { corporation: name, player: party(owner) });
  const rusts = effects.filter((effect) => effect.kind === 'rust');
  const closes = effects.filter((effect) => effect.kind === 'close');
  return effects.flatMap((effect): Told | Told[] => {
    switch (effect.kind) {
      case 'price': {
        const { corporation, from, to } = effect;
        const zone = to.zone === from.zone ? '' : (to.zone ?? '');
        return {
          text: t('consequences.price', { corporation: party(corporation), from: from.price, to: to.price, zone }),
        };
      }
      case 'president':
        return {
          text: t('consequences.president', { corporation: effect.corporation, player: party(effect.to) }),
          grave: true,
        };
      case 'float':
        return { text: t('consequences.float', { corporation: party(effect.corporation) }) };
      case 'removal':
        return {
          text: t(effect.instead ? 'consequences.removalInstead' : 'consequences.removal', {
            corporation: party(effect.corporation),
          }),
        };
      case 'phase':
        return { text: describePhase(words, game, effect.phase) };
      case 'rust': {
        const losses = rusts.map(({ corporation, trains }) =>
          t('consequences.loss', { count: trains.length, corporation: whose(words, game, corporation) }),
        );
        const kinds = [...new Set(rusts.flatMap(({ trains }) => trains))];
        return effect === rusts[0]
          ? { text: t('consequences.rust', { trains: kinds.join('/'), losses: list(losses) }) }
          : [];
      }
      case 'close': {
        const companies = list(closes.map(({ company, owner }) => owned(words.company(company), owner)));
        return effect === closes[0] ? { text: t('consequences.close', { companies }) } : [];
      }
      case 'discard':
        return { text: t('consequences.discard', { corporation: whose(words, game, effect.corporation) }) };
      case 'forced':
        return { text: describeForced(words, game, effect), grave: effect.shortfall > 0 };
      case 'end':
        return { text: t('consequences.end', { cause: t(`endings.${effect.cause}`) }), grave: true };
    }
  });
}

/** A sale says what it brings, the price and the president, even where these stay as they are. */
export function describeSale(words: Words, game: Game, sale: Action<'sell-shares'>): Told[] {
  const { t, party } = words;
  const effects = effectsOf(game, sale);
  const { id: corporation, cell, president } = corporationOf(game, sale.corporation);
  const changes = (kind: Effect['kind']) => effects.some((effect) => effect.kind === kind);
  const amount = gainsOf(game, sale).find(({ account }) => account === sale.by)?.amount ?? 0;
  const cash = amount + (game.players[Number(sale.by)]?.cash ?? 0);
  const isPrice = ({ kind }: Effect) => kind === 'price';
  return [
    { text: t('consequences.gets', { player: party(sale.by), amount, cash }) },
    ...(changes('price') ? [] : [{ text: t('consequences.samePrice', { corporation, price: cell?.price ?? 0 }) }]),
    ...describeEffects(words, game, [...effects.filter(isPrice), ...effects.filter((effect) => !isPrice(effect))]),
    ...(changes('president') || president === null
      ? []
      : [{ text: t('consequences.samePresident', { player: party(president) }) }]),
  ];
}

/** A refusal names things by their ids, and the table calls some corporations and cards something else. */
export function describeRefusal({ language, party, company }: Words, game: Game, refusal: Refusal): string {
  const called = (name: string, figure: string | number) => {
    if (typeof figure !== 'string' || game.setup.players.includes(figure)) return figure;
    if (name === 'company') return titleOf(game).cardById.has(figure) ? company(figure) : figure;
    return ['corporation', 'payer', 'who', 'actor'].includes(name) && findCorporation(game, figure)
      ? party(figure)
      : figure;
  };
  const figures = Object.entries(refusal.figures).map(([name, figure]) => [name, called(name, figure)] as const);
  return explainRefusal({ ...refusal, figures: Object.fromEntries(figures) }, language, titleOf(game));
}
