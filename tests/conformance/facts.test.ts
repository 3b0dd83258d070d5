// Holds each title's components, in our own notation, together with the reference facts.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { edgesOf } from '../../src/engine/board/edges.ts';
import { COLORS } from '../../src/engine/board/notation.ts';
import { roomOf } from '../../src/engine/index.ts';
import { findTitle, newGame } from '../../src/index.ts';
import { readJson, SHARED } from '../kit/shared.ts';

const FACTS = join(SHARED, 'facts');
const byId = (items, read) => Object.fromEntries(items.map((item) => [item.id, read(item)]));
const unlimited = (count) => (count === 'unlimited' ? Infinity : count);
const sorted = (items = []) => items.toSorted();

function ourDrawing({ color, label, cost, stops, lines, junction, stubs, linked }) {
  const track = [
    ...lines.map((line) => sorted(line.map((edge) => `e${edge}`)).join(' ')),
    ...stops.flatMap(({ exits, terminal, terminalExits }, at) =>
      exits.map((edge) => `e${edge} s${at}${terminal || terminalExits?.includes(edge) ? ' terminal' : ''}`),
    ),
    ...edgesOf(junction).map((edge) => `e${edge} j`),
    ...edgesOf(stubs).map((edge) => `e${edge} j terminal`),
    ...(linked ? ['s0 s1'] : []),
  ];
  const read = ({ kind, revenue, slots, group, at, hidden }) => ({ kind, revenue, slots, group, at, hidden });
  return { color, label, cost, stops: stops.map(read), track: sorted(track) };
}

function theirDrawing({ id, color, label, mountainPass, cost = 0, stops, track }) {
  const read = ({ kind, barrier, revenue, slots = 0, groups, at, hidden }) => ({
    ...(barrier ? { kind: 'barrier', slots: 0 } : { kind, slots }),
    // A6.9: the facts leave J2 out of the Gulf, as the site does. We keep that accident as a rule, not as data.
    group: id === 'J2' && kind === 'offboard' ? 'Gulf' : groups?.join(),
    revenue,
    at,
    hidden,
  });
  const pieces = track.map(({ ends, terminal }) => sorted(ends).join(' ') + (terminal ? ' terminal' : ''));
  return { color, label: mountainPass ? undefined : label, cost, stops: stops.map(read), track: sorted(pieces) };
}

describe
  .skipIf(!existsSync(FACTS))
  .each(['1830', '1889', '18Chesapeake', '1822', '1822-MRS', '1822-NRS', '1822CA', '1822CA-ERS', '1822CA-WRS'])(
  'the facts of %s',
  (id) => {
    const title = findTitle(id);
    const facts = (name) => readJson(join(FACTS, id, `${name}.json`));
    const expectHexes = (ours, theirs) => expect(byId(title.map.hexes, ours)).toEqual(byId(facts('map').hexes, theirs));

    test('hexes, neighbours and closed edges', () => {
      expect(title.map.layout).toBe(facts('map').layout);
      expectHexes(
        ({ x, y, neighbors, closed }) => ({
          place: [x, y],
          neighbors: neighbors.map((hex) => hex?.id ?? null),
          closed: edgesOf(closed).filter((edge) => neighbors[edge]),
        }),
        ({ x, y, neighbors, closedEdges }) => ({ place: [x, y], neighbors, closed: sorted(closedEdges) }),
      );
    });

    test('printed stops and track', () => expectHexes((hex) => ourDrawing(hex.printed), theirDrawing));

    test('what belongs to each place', () => {
      const places = ({ name, terrain, futureLabel, opensAs, port }) => ({ name, terrain, futureLabel, opensAs, port });
      expectHexes(
        ({ design }) => ({
          ...places(design),
          impassable: sorted(design.impassable),
          rivers: design.rivers ?? {},
          joined: sorted(design.joined),
          elevator: design.elevator,
          approach: design.approach && [design.approach.edge, design.approach.corporation],
          gate: design.gate,
          exclusiveEdges: design.exclusiveEdges,
          lanes: sorted(design.lanes),
        }),
        ({ borders = [], ...hex }) => ({
          ...places(hex),
          impassable: sorted(borders.filter(({ kind }) => kind === 'impassable').map(({ edge }) => edge)),
          rivers: Object.fromEntries(borders.filter(({ cost }) => cost).map(({ edge, cost }) => [edge, cost])),
          joined: sorted(hex.joinedEdges),
          elevator: hex.grainElevator,
          approach: hex.stub && [hex.stub.edge, hex.stub.corporation],
          gate: hex.channelTo && hex.neighbors.indexOf(hex.channelTo),
          exclusiveEdges: hex.exclusiveEdges,
          lanes: sorted([
            ...new Set(
              hex.track.flatMap(({ ends, lanes = [] }) =>
                lanes.flatMap((lane, end) => (lane === null ? [] : Number(ends[end][1]))),
              ),
            ),
          ]),
        }),
      );
    });

    test('homes, destinations and blocks', () => {
      const players = title.seatings.at(-1).players;
      const { sites } = newGame({ title: id, players: Array.from('ABCDEFG').slice(0, players), seed: 1 }).board;
      const ids = (items) => sorted(items.map((item) => item.id));
      const homes = (claims = []) => sorted(claims.map(({ corporation, city }) => `${corporation} ${city ?? 'any'}`));
      expectHexes(
        (hex) => ({
          homes: homes(sites[hex.index].reservations),
          destinationOf: ids(title.charters.filter(({ destination }) => destination?.hex === hex.id)),
          blockedBy: ids(title.cards.filter(({ blocks }) => blocks?.includes(hex.id))),
        }),
        (hex) => ({
          homes: homes(hex.homes?.filter(({ onlyWithOption }) => !onlyWithOption)),
          destinationOf: sorted(hex.destinationOf),
          blockedBy: sorted(hex.blockedBy),
        }),
      );
    });

    test('tiles', () => {
      const ours = ({ id, count, rotations }) => ({ ...ourDrawing(title.map.face(id, 0)), count, rotations });
      const theirs = (tile) => ({
        ...theirDrawing(tile),
        count: tile.automatic ? 0 : unlimited(tile.count),
        rotations: tile.rotations,
      });
      expect(byId(title.map.tiles, ours)).toEqual(byId(facts('tiles').tiles, theirs));
    });

    test('the market', () => {
      const read = ({ price, zone = null, par, endsGame = false }, row, column) => {
        return { row, column, price, zone, endsGame, par: par ? (par.includes('major') ? 'any' : 'minor') : null };
      };
      const rows = facts('market').rows.map((cells, row) =>
        cells.map((cell, column) => cell && read(cell, row, column)),
      );
      expect(title.market.rows).toEqual(rows);
    });

    test('trains', () => {
      const { trains, phases } = facts('trains');
      const side = ({ name, price, reach, rustsOn }) => ({
        name,
        price,
        stops: reach ? unlimited(reach.stops ?? reach.cities + reach.towns) : 0,
        rustsIn: phases.findLast(({ startedBy }) => startedBy.includes(rustsOn))?.name,
      });
      const pile = (train) => {
        const [option, count] = Object.entries(train.countWithOption ?? {}).flat();
        const [discount] = new Set(Object.values(train.tradeIn ?? {}));
        return {
          sides: [train, ...(train.variants ?? [])].map(side),
          count: unlimited(train.count),
          countWithOption: option && { option, count },
          availableFrom: train.availableFromPhase,
          tradeIn: discount && { names: Object.keys(train.tradeIn), discount },
        };
      };
      expect(title.depot).toEqual(trains.filter((train) => !train.fromPrivate).map(pile));

      for (const train of trains.filter(({ fromPrivate }) => fromPrivate)) {
        const { extra, ...kind } = title.specialTrains.find(({ name }) => name === train.name);
        expect([kind, extra !== undefined]).toEqual([side(train), train.outsideLimit === true]);
      }
    });

    test('phases', () => {
      const ours = ({ color, ...phase }) => ({ ...phase, tileColors: COLORS.slice(0, COLORS.indexOf(color) + 1) });
      const { trains, phases } = facts('trains');
      // The facts name the last card by its first side alone, though either side starts the phase.
      const otherSides = (trains.findLast((train) => !train.fromPrivate).variants ?? []).map(({ name }) => name);
      phases.at(-1).startedBy.push(...otherSides);
      expect(title.phases.map(ours)).toEqual(phases.map(({ flags, ...phase }) => phase));
    });

    test('companies, in the order on which the shuffle depends', () => {
      const printed = ({ id, kind, name, price, revenue, corporation }) => ({
        id,
        kind,
        name,
        price,
        revenue,
        corporation,
      });
      const toCorporations = ({ corporationPays, acquiredBy, acquiredFromPhase }) => {
        if (corporationPays) return { kinds: ['major'], fromPhase: '3', ...corporationPays };
        return acquiredBy?.length ? { kinds: acquiredBy, fromPhase: acquiredFromPhase, min: 0, max: 0 } : undefined;
      };
      expect(title.cards.map((card) => ({ ...printed(card), sale: card.toCorporations }))).toEqual(
        facts('companies').companies.map((company) => ({ ...printed(company), sale: toCorporations(company) })),
      );
    });

    test('the companies in play at each number of players', () => {
      for (const { players } of title.seatings) {
        const { lots } = newGame({ title: id, players: Array.from('ABCDEFG').slice(0, players), seed: 1 });
        const inPlay = facts('companies').companies.filter(
          (card) => !card.onlyWithOption && (card.onlyWithPlayers?.includes(players) ?? true),
        );
        expect(sorted(lots)).toEqual(sorted(inPlay.map((card) => card.id)));
      }
    });

    test('charters', () => {
      const printed = ({
        id,
        kind,
        name,
        color,
        textColor,
        stationCosts,
        exchangeStations = 0,
        home,
        destination,
      }) => ({
        ...{ id, kind, name, color, textColor, stationCosts, exchangeStations, home: home.hex },
        destination: destination && [destination.hex, destination.edge, destination.placedWithHome],
      });
      const ours = (charter) => ({
        ...printed(charter),
        certificates: 1 + charter.shares - charter.presidentShares,
        presidentPercent: (100 * charter.presidentShares) / charter.shares,
      });
      const theirs = ({ certificates, ...corporation }) => ({
        ...printed(corporation),
        certificates: certificates.length,
        presidentPercent: certificates[0],
      });
      expect(title.charters.map(ours)).toEqual(facts('companies').corporations.map(theirs));
    });

    test('the set-up', () => {
      const { bank, byPlayers, options } = facts('setup');
      expect({ bank: title.bank, seatings: title.seatings }).toEqual({
        bank,
        seatings: byPlayers.map(({ certificates, ...seating }) => seating),
      });
      expect(title.options.map((option) => option.id)).toEqual(
        expect.arrayContaining(
          options.map((each) => each.id).filter((each) => !roomOf(title, 'record').idleOptions?.includes(each)),
        ),
      );
    });
  },
);
