export type * from './moves/actions.ts';
export type * from './moves/choices.ts';
export type * from './title/components.ts';
export type * from './game/state.ts';
export type { CoreEventType, EventFields, EventType, GameEvent, PaymentReason } from './moves/events.ts';
export type { Move, Power, RoundRules, Step } from './moves/steps.ts';
export * from './game/ids.ts';

export { apply, type ApplyOptions, type Outcome } from './moves/apply.ts';
export { decision } from './moves/decision.ts';
export { directly, refusalOf, rehearseTurns, skipsAfter, type Skip } from './moves/foresee.ts';
export { continueTurn, turnsBegun } from './moves/turn.ts';
export { copyGame } from './game/blank.ts';
export {
  checkSetup,
  checkSetupOf,
  MAX_NAME_LENGTH,
  newGame,
  SetupError,
  startGame,
  type GameRequest,
} from './game/new-game.ts';
export { awaitedPlayer, carryOut, isSellersOffer, makerOf, moveFor, play, waitingStep } from './moves/play.ts';
export type { CoreRefusalCode } from './moves/refusal-codes.ts';
export { isRefusal, refuse, type Refusal, type RefusalCode } from './moves/refusals.ts';
export { findRoom, registerFamilyRooms, registerRooms, roomOf, type Rooms } from './rooms.ts';
export {
  defineTitle,
  findTitle,
  listTitles,
  registerTitle,
  titleOf,
  type Components,
  type Listing,
  type Rules,
  type Title,
} from './title/title.ts';

export { dividendsOpenTo, playOut, type Reckoning, type Tally } from './companion/last-rounds.ts';
export {
  facesFor,
  layOut,
  markersOf,
  retile,
  stationKindsFor,
  type HexLayout,
  type Layout,
} from './companion/layout.ts';
export { standIn } from './companion/stand-in.ts';

export { bidsOn, leadingBid } from './companies/bids.ts';
export { cite, citePower, type Topic } from './title/citations.ts';
export { changeCompany, companiesOf, findCompany, incomeOf, powerOf } from './companies/ownership.ts';
export { owedBy, worth } from './game/ending.ts';
export {
  cardOf,
  charterOf,
  corporationOf,
  findCorporation,
  kindOf,
  nameOf,
  operating,
  operatingId,
  operatingRoundOf,
  phaseOf,
  playerOf,
  priorityOf,
  seatingOf,
} from './game/lookup.ts';
export { cashOf, freeCash } from './game/money.ts';
export { must } from './must.ts';

export { faceAt, faceOn, hexOf, mapOf, contentsAt, tilesLeft } from './board/board.ts';
export type { Board, Marker, Reservation, HexContents, Station } from './board/board.ts';
export type { Face } from './board/face.ts';
export type { GameMap, Hex } from './board/map.ts';
export type { Color, Stop, TileDesign } from './board/notation.ts';
export { hasRoute, reachedEdges, reachesStop, reachOf, stationsOf } from './board/reach.ts';
export { previewLay } from './board/replace-tile.ts';
export { citiesOf, stationCost } from './board/stations.ts';

export { formatWaypoint, parseWaypoint } from './routes/path.ts';
export { itemise, type Fare } from './routes/itemise.ts';
export { priceRun } from './routes/price.ts';
export type { Bonus, Call, RouteRules, Runner } from './routes/runner.ts';
export { bestRun, bestRunFor, type BestRun, type SearchOptions } from './routes/search/best-run.ts';

export {
  certificateLimit,
  certificates,
  countsTowardsLimit,
  HOLDING_LIMIT,
  largestRival,
  mayHoldAll,
  POOL_LIMIT,
  sharesOf,
} from './shares/holdings.ts';
export { cellAfter, type Cell, type Market } from './shares/market.ts';
export { liquidity } from './shares/liquidity.ts';
export { marketOrder } from './shares/prices.ts';

export { bankTrains, countOrdinary, nextTrain, trainLimit, trainsLeft } from './trains/depot.ts';
export { EDGES, edgeSet, edgesOf, firstEdge, hasEdge, opposite, type EdgeSet } from './board/edges.ts';
export { takesTiles } from './board/map.ts';
export { COLORS, revenueAt, type HexDesign, type Revenue } from './board/notation.ts';
export { freeSlots, mayPass, slotsOf } from './board/slots.ts';
export { colorRank, fitOf, fitsOn } from './board/fit.ts';
export type { Vocabulary } from './title/vocabulary.ts';
export { traceRoute } from './routes/trace.ts';
export { networkOf } from './board/network.ts';
export { offersOf } from './moves/steps.ts';
export { BID_INCREMENT } from './companies/bids.ts';
export { LAST_STOCK_ROUND } from './rounds/sequence.ts';
export { partnersAmong, partnersOf, powersIn } from './moves/partners.ts';
export { awaitedPower } from './operating/privates.ts';
export { isInBox } from './board/board.ts';
export { cardsInPlay } from './game/lookup.ts';
export { fitsByPrivate } from './board/fit.ts';
export { isPhysical, PHYSICAL_BOARD } from './physical/option.ts';
export * from './physical/corrections.ts';
export { isUntouched } from './physical/position.ts';
export { REVENUE_STEP } from './physical/turn.ts';
