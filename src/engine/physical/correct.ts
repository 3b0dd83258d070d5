import { changeCompany, closeCompany, companyOf, findCompany } from '../companies/ownership.ts';
import { BANK, isPlayer, type CorporationId, type Party, type PlayerId } from '../game/ids.ts';
import { cardOf, charterOf, corporationOf, findCorporation, nameOf } from '../game/lookup.ts';
import { cashOf, freeCash, pay } from '../game/money.ts';
import { blankCompany, draftOf } from '../game/blank.ts';
import type { Corporation, Game } from '../game/state.ts';
import type { Action } from '../moves/actions.ts';
import { emit } from '../moves/events.ts';
import { isRefusal, refuse, refuseRange, refuseUnknown, type Refusal } from '../moves/refusals.ts';
import type { Move } from '../moves/steps.ts';
import { must } from '../must.ts';
import { setOrder } from '../rounds/order.ts';
import { sharesOf } from '../shares/holdings.ts';
import { placeMarker } from '../shares/prices.ts';
import { titleOf } from '../title/title.ts';
import { reorderWaiting } from '../trains/emergency.ts';
import { beginPhase } from '../trains/phases.ts';
import { emptyPile, moveTrain } from './correct-trains.ts';
import { MOST_CORRECTIONS, type Correction, type CorrectionKind } from './corrections.ts';
import { clearForPosition, refuseResumption, resume, seatHome } from './position.ts';

// People err, and the cardboard is right. A correction is held only to what the box has in it, and not to the limits.

const RULE = 'C10.1';

const MOST_STATIONS = 20;

/** Changes a draft, which is thrown away if it refuses. `settingUp` is true for a typed position. */
type Fix<K extends CorrectionKind> = (draft: Game, change: Correction<K>, settingUp: boolean) => Refusal | undefined;

const refuseAmount = (game: Game, amount: number) => refuseRange(amount, { min: 0, max: 2 * titleOf(game).bank }, RULE);

const refusePlayer = (game: Game, player: PlayerId) =>
  game.players[player] ? undefined : refuseUnknown('party', player);

function corporationFor(game: Game, id: CorporationId, started: boolean): Corporation | Refusal {
  const corporation = findCorporation(game, id);
  if (!corporation) return refuseUnknown('corporation', id);
  return corporation.closed || (started && !corporation.cell)
    ? refuse('not-in-play', RULE, { corporation: id })
    : corporation;
}

function refuseParty(game: Game, party: Party): Refusal | undefined {
  if (isPlayer(party)) return refusePlayer(game, party);
  const corporation = corporationFor(game, party, true);
  return isRefusal(corporation) ? corporation : undefined;
}

const isPermutation = <Item>(items: readonly Item[], of: readonly Item[]): boolean =>
  items.length === of.length && of.every((item) => items.includes(item));

const holdings: Fix<'holdings'> = (game, { corporation: id, shares, pool, president }, settingUp) => {
  const corporation = corporationFor(game, id, false);
  if (isRefusal(corporation)) return corporation;
  const { presidentShares, shares: all } = charterOf(game, id);
  const onCards = game.companies.flatMap((company) => company.shares).filter((held) => held === id).length;
  const ipo = shares.reduce((left, held) => left - held, all - onCards - pool);
  const counts = [...shares, pool, ipo];
  if (shares.length !== game.players.length || counts.some((count) => !Number.isInteger(count) || count < 0))
    return refuse('shares-do-not-add-up', 'C6.1', { corporation: id, shares: all - onCards });
  if (!corporation.cell && (pool > 0 || ipo < presidentShares)) return refuse('not-in-play', RULE, { corporation: id });
  const restIsGone = corporation.floated && titleOf(game).physical?.funding.emptiesIpo?.(game);
  Object.assign(corporation, { shares: [...shares], pool, ipo: restIsGone ? 0 : ipo });
  if (!corporation.cell) return undefined;

  const largest = Math.max(...shares);
  const from = corporation.president;
  const to = president ?? [from ?? -1, ...game.order].find((player) => sharesOf(corporation, player) === largest);
  if (to === undefined || largest < presidentShares || sharesOf(corporation, to) < largest)
    return refuse('no-president', 'C6.8', { corporation: id, shares: presidentShares });
  corporation.president = to;
  if (from !== null && from !== to) emit(game, { type: 'president-changed', corporation: id, from, to });
  if (!corporation.floated && !settingUp) titleOf(game).physical?.funding.floatIfSold(game, corporation);
  return undefined;
};

const owner: Fix<'owner'> = (game, { company: id, owner: party }, settingUp) => {
  const known = findCompany(game, id) !== undefined;
  if (!titleOf(game).cardById.has(id)) return refuseUnknown('party', id);
  if (party === null) {
    if (!known) return refuse('company-not-in-play', RULE, { company: id });
    for (const held of companyOf(game, id).shares) corporationOf(game, held).pool++;
    closeCompany(game, id);
    return undefined;
  }
  const refusal = refuseParty(game, party);
  if (refusal) return refusal;
  if (!isPlayer(party) && !cardOf(game, id).toCorporations)
    return refuse('company-not-for-corporation', RULE, { company: id, corporation: party });
  if (known) changeCompany(game, id, { owner: party });
  else if (settingUp && game.lots.includes(id) && titleOf(game).physical?.isKept?.(game, id) !== false) {
    game.lots = game.lots.filter((lot) => lot !== id);
    game.companies = [...game.companies, blankCompany(id, party)];
  } else return refuse('company-not-in-play', RULE, { company: id });
  return undefined;
};

const FIXES: { readonly [K in CorrectionKind]: Fix<K> } = {
  cash(game, { party, cash }) {
    const refusal = refuseParty(game, party) ?? refuseAmount(game, cash);
    if (refusal) return refusal;
    const more = cash - cashOf(game, party);
    if (more > 0) pay(game, BANK, party, more, 'correction');
    else pay(game, party, BANK, -more, 'correction');
    const free = isPlayer(party) ? freeCash(game, party) : 0;
    return free < 0 ? refuse('cash-under-bids', RULE, { player: nameOf(game, party), bids: cash - free }) : undefined;
  },
  owed(game, { player, amount }) {
    const { physical } = titleOf(game);
    const refusal = physical?.setOwed ? (refusePlayer(game, player) ?? refuseAmount(game, amount)) : NOT_HERE;
    if (!refusal) physical?.setOwed?.(game, player, amount);
    return refusal;
  },
  holdings,
  price(game, { corporation: id, row, column }) {
    const corporation = corporationFor(game, id, true);
    if (isRefusal(corporation)) return corporation;
    const cell = titleOf(game).market.rows[row]?.[column];
    if (!cell) return refuse('no-such-cell', 'C7.1');
    placeMarker(game, corporation, cell);
    if (game.round.kind === 'operating') reorderWaiting(game);
    return undefined;
  },
  train: moveTrain,
  stations(game, { corporation: id, stations }) {
    const corporation = corporationFor(game, id, true);
    if (isRefusal(corporation)) return corporation;
    corporation.stations = stations;
    return refuseRange(stations, { min: 0, max: MOST_STATIONS }, 'C4.1');
  },
  owner,
  order(game, { order }) {
    if (!isPermutation(order, game.order)) return refuse('order-incomplete', 'C8.1');
    setOrder(game, [...order]);
    return undefined;
  },
  lots(game, { lots }, settingUp) {
    const { physical } = titleOf(game);
    if (!physical?.redeal && (lots.length > 0 || !settingUp)) return NOT_HERE;
    if (!settingUp && !isPermutation(lots, game.lots)) return refuse('lots-incomplete', RULE);
    if (game.bids.length > 0) return refuse('lots-have-bids', RULE);
    // A position's phase may have taken some away.
    game.lots = [...new Set(lots)].filter((lot) => game.lots.includes(lot));
    if (!settingUp) physical?.redeal?.(game);
    return undefined;
  },
  phase(game, { phase }) {
    const index = titleOf(game).phaseIndex.get(phase) ?? -1;
    if (index < game.phase) return refuse('no-such-phase', 'C9.5', { phase });
    beginPhase(game, index);
    return undefined;
  },
  depot: emptyPile,
  start(game, { corporation: id, par, floated, turns }) {
    const corporation = corporationFor(game, id, false);
    if (isRefusal(corporation)) return corporation;
    const { allPars, pars } = titleOf(game).market;
    const open = corporation.kind === 'major' ? pars : allPars;
    const cell = open.find(({ price }) => price === par);
    if (!cell) return refuse('not-a-par', 'C6.2', { price: par, pars: open.map(({ price }) => price).join(', ') });
    placeMarker(game, corporation, cell);
    Object.assign(corporation, { par, floated, turns: floated ? turns : 0 });
    if (corporation.turns > 0) seatHome(game, id);
    return refuseRange(turns, { min: 0, max: MOST_CORRECTIONS }, RULE);
  },
};

const NOT_HERE = refuse('not-correctable', RULE);

const ONLY_IN_POSITION: readonly CorrectionKind[] = ['phase', 'depot', 'start'];

const fix = <K extends CorrectionKind>(game: Game, what: K, change: Correction<K>, settingUp: boolean) =>
  FIXES[what](game, change, settingUp);

function carryOut(draft: Game, { by, changes, resume: round }: Action<'correct'>): Refusal | undefined {
  if (changes.length > MOST_CORRECTIONS || (changes.length === 0 && !round)) return NOT_HERE;
  const settingUp = round !== undefined;
  const refusal = settingUp && refuseResumption(draft, round);
  if (refusal) return refusal;
  const player = must(isPlayer(by) ? by : undefined);
  if (settingUp) clearForPosition(draft, player);
  const wasBroken = draft.bankBroken;
  // Only where the bank stands after the last change decides whether it has broken.
  draft.bankBroken = true;
  for (const change of changes) {
    if (!Object.hasOwn(FIXES, change.what) || (!settingUp && ONLY_IN_POSITION.includes(change.what))) return NOT_HERE;
    if (!settingUp) emit(draft, { type: 'corrected', player, change, was: wasOf(draft, change) });
    const refused = fix(draft, change.what, change, settingUp);
    if (refused) return refused;
  }
  draft.bankBroken = wasBroken || draft.bank < 0;
  if (draft.bankBroken && !wasBroken) emit(draft, { type: 'bank-broke' });
  return round && resume(draft, round);
}

/** The figure that a correction replaces, where it is one number. */
function wasOf(game: Game, change: Correction): number | null {
  if (change.what === 'cash') return refuseParty(game, change.party) ? null : cashOf(game, change.party);
  return (change.what === 'price' ? findCorporation(game, change.corporation)?.cell?.price : null) ?? null;
}

/** Any player may say what the cardboard shows, in or out of turn. Several changes stand or fall together. */
export const correct: Move<'correct'> = {
  type: 'correct',
  mayAct: (_game, by) => isPlayer(by),
  barred: (game) =>
    game.pending.length > 0 || titleOf(game).physical?.isMidMove?.(game) ? refuse('finish-first', RULE) : undefined,
  offers: (game) => game.order.map((by) => ({ type: 'correct', by })),
  check: (game, action) => carryOut(draftOf(game), action),
  play(game, action) {
    carryOut(game, action);
  },
};
