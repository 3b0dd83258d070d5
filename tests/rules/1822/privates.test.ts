import { describe, expect, test } from 'vitest';
import { changeCompany } from '../../../src/engine/companies/ownership.ts';
import { apply } from '../../../src/index.ts';
import {
  acquire,
  actionOf,
  ANN,
  building,
  buyPrivate,
  choose,
  cities,
  costOf,
  KENT,
  lay,
  pass,
  PLUS,
  station,
  together,
  track,
  turnOf,
  using,
} from './kit.ts';

const withHills = (game, option) => (changeCompany(game.state, 'P8', { option }), game);

/** MR's track leaves Derby for the town of Stoke, I26, and the £60 hill J25. */
const DERBY = { J29: '5:2', I28: '8:3', J27: '9:0' };
const midland = (privates, spec = {}) => building('MR', privates, { ...spec, tiles: { ...DERBY, ...spec.tiles } });

describe('G7.2 to G7.4 tiles among the ordinary lays', () => {
  test('P2 is a major’s first or second yellow tile', () => {
    const removal = using('P2', lay('I26', '9:0'));
    const first = midland(['P2']).play(removal);
    expect([first.owner('P2'), first.allows(lay('J25', '9:0'))]).toEqual([undefined, true]);
    expect(midland(['P2']).play(lay('J25', '9:0'), removal).step).not.toBe('track');
  });

  test('G10.6 the step waits for P2 once the lays are used, though it cannot be', () => {
    const game = midland(['P2']).play(lay('J25', '9:0'), lay('J23', '9:0'));
    expect([game.step, game.refusal(using('P2', lay('I26', '9:0')))]).toEqual(['track', 'lays-used']);
  });

  test('P2 leaves Swansea and double towns alone', () => {
    expect(building('24', ['P2']).lays('D35', 'P2')).toEqual([]);
    expect(building('LNWR', ['P2']).lays('H21', 'P2')).toEqual([]);
  });

  test('P11 is the upgrade of the turn, even in phase 2, and reaches the gray town', () => {
    const upgrade = using('P11', lay('J27', '82:0'));
    expect(midland(['P11'], { phase: '2' }).play(upgrade).step).not.toBe('track');
    expect(
      midland(['P11'], { phase: '3', tiles: { J27: '82:0' } })
        .play(lay('J25', '9:0'))
        .refusal(using('P11', lay('J27', '544:0'))),
    ).toBe('upgrade-after-yellow');
    expect(midland(['P11'], { phase: '5', tiles: { I26: '767:0' } }).lays('I26', 'P11')).toContain('X17:0');
  });
});

describe('G7.5 P8', () => {
  test('is decided when the step for privates is over', () => {
    const game = turnOf('MR', { trains: ['3'] }, { privates: { P8: ANN, P12: ANN } }).play(buyPrivate('P8'));
    expect([game.step, game.play(pass).step, game.allows(pass)]).toEqual(['acquire-privates', 'power-choice', false]);
    expect(game.play(choose('cheaper-hills')).step).toBe('track');
  });

  test('gives one free tile on high ground, Manchester’s green one too', () => {
    const game = withHills(midland(['P8']), 'free-hill');
    expect([costOf(game, 'MR', lay('J25', '9:0')), game.refusal(using('P8', lay('I26', '4:0')))]).toEqual([
      60,
      'power-not-there',
    ]);
    expect([game.play(using('P8', lay('J25', '9:0'))).cash('MR'), game.owner('P8')]).toEqual([500, undefined]);
    expect(costOf(withHills(building('LNWR', ['P8']), 'free-hill'), 'LNWR', using('P8', lay('I22', 'X2:0')))).toBe(0);
  });

  test('or £20 off all but the £40 hills, for good', () => {
    const game = withHills(building('LNWR', ['P8'], { tiles: { I22: 'X2:0' } }), 'cheaper-hills');
    const costs = [lay('J21', '4:1'), lay('I20', '9:0'), lay('I24', '9:0')].map((move) => costOf(game, 'LNWR', move));
    expect([costs, game.refusal(using('P8', lay('I20', '9:0')))]).toEqual([[40, 60, 40], 'no-such-power']);
  });

  test('keeps its choice when a major acquires the minor', () => {
    const game = turnOf(
      'LYR',
      { cash: 500, trains: ['3'] },
      { step: 'minor', tiles: { H23: '57:2' }, privates: { P8: '7' }, corporations: { 7: {} } },
    );
    withHills(game, 'cheaper-hills').play(...acquire('7', 0, 'replace'));
    expect(game.state.companies).toMatchObject([{ owner: 'LYR', option: 'cheaper-hills' }]);
  });
});

describe('G7.6 P10', () => {
  test('takes £10 off every river, and twice £40 off an estuary', () => {
    const game = building('MR', ['P10'], {}, { stations: ['N21'] });
    expect([costOf(game, 'MR', lay('N21', '57:0')), game.refusal(using('P10', lay('N21', '5:2')))]).toEqual([
      50,
      'power-wrong-tile',
    ]);
    expect([game.play(using('P10', lay('N21', '57:0'))).cash('MR'), game.owner('P10')]).toEqual([490, 'MR']);
    expect([game.play(using('P10', lay('N23', '57:0'))).cash('MR'), game.owner('P10')]).toEqual([480, undefined]);
  });

  test('saves only £40 on a tile with two estuaries', () => {
    const game = building(
      'MR',
      ['P10'],
      { tiles: { N39: '8:3', O40: '57:2' }, corporations: { 15: {} } },
      { stations: ['O40'] },
    );
    expect(costOf(game, 'MR', using('P10', lay('N37', '7:5')))).toBe(40);
  });
});

describe('G7.7 P12', () => {
  const [FIRST, SECOND] = [lay('J25', '9:0'), lay('I26', '4:0')];

  test('gives a major two yellow tiles together, before its ordinary ones', () => {
    const game = midland(['P12']).play(using('P12', FIRST));
    expect([game.step, game.refusal(lay('J27', '82:0'))]).toEqual(['power-track', 'upgrade-after-yellow']);
    expect([game.play(SECOND).owner('P12'), game.cash('MR'), game.step]).toEqual([undefined, 440, 'track']);
    expect(game.allows(lay('J25', '82:0'))).toBe(true);
  });

  test('closes when the second is given up, or after an upgrade', () => {
    expect(midland(['P12']).play(using('P12', FIRST), pass)).toMatchObject({ step: 'track', state: { companies: [] } });
    expect(midland(['P12']).play(using('P12', lay('J27', '82:0')))).toMatchObject({
      step: 'track',
      state: { companies: [] },
    });
  });

  test('G3.1 after one ordinary tile it may upgrade that hex, and the second ordinary tile is gone', () => {
    expect(midland(['P12']).play(FIRST, using('P12', lay('J25', '82:0'))).step).not.toBe('track');
  });

  test('gives a minor one tile', () => {
    const game = building('7', ['P12']).play(using('P12', lay('H23', '57:0')));
    expect([game.step, game.owner('P12')]).toEqual(['track', undefined]);
  });
});

describe('G7.8 combinations', () => {
  const bradford = (privates, spec) => withHills(building('LNWR', privates, spec), 'free-hill');

  test('a tile has the benefit of each private, and is a use of each', () => {
    const game = bradford(['P2', 'P8', 'P12']).play(together(['P2', 'P8', 'P12'], 'J21', '9:1'));
    expect([game.cash('LNWR'), game.step, game.state.companies.map(({ id }) => id)]).toEqual([
      500,
      'power-track',
      ['P12'],
    ]);
  });

  test('another private may join in P12’s second tile, but lays none of its own meanwhile', () => {
    const game = bradford(['P8', 'P12']).play(using('P12', lay('I24', '9:0')));
    expect(game.refusal(using('P8', lay('J21', '4:1')))).toBe('power-not-now');
    expect([game.play(together(['P8', 'P12'], 'J21', '4:1')).cash('LNWR'), game.state.companies]).toEqual([460, []]);
  });

  test('P8 goes with neither P10 nor P11, and each private must be the corporation’s', () => {
    const game = bradford(['P8', 'P10', 'P11']);
    for (const other of ['P10', 'P11', 'P12'])
      expect(game.refusal(together(['P8', other], 'J21', '4:1'))).toBe('powers-do-not-combine');
  });

  test('four at once: an early, extra upgrade removes Newport and crosses the Severn', () => {
    const game = building('20', ['P2', 'P10', 'P11', 'P12'], { phase: '2', tiles: { G34: '58:2' } }, { trains: ['2'] });
    game.play(together(['P2', 'P10', 'P11', 'P12'], 'G34', '81:0'));
    // A minor loses both uses of P10 in this way.
    expect([game.cash('20'), game.step, game.state.companies]).toEqual([500, 'track', []]);
  });

  test('a record that names P12 first keeps its second tile in hand', () => {
    const game = bradford(['P8', 'P12'], { followSite: true });
    const next = apply(game.state, actionOf(game.state, together(['P12', 'P8'], 'J21', '4:1'))).game;
    expect([next.step, next.companies]).toMatchObject(['track', [{ id: 'P12', uses: 1 }]]);
    expect(bradford(['P8', 'P12']).refusal(together(['P12', 'P8'], 'J21', '4:1'))).toBe('powers-do-not-combine');
  });
});

describe('G7.9 P5', () => {
  const placing = (started, spec) =>
    turnOf('MR', { cash: 100, trains: ['3'], ...started }, { step: 'station', privates: { P5: 'MR' }, ...spec });
  const FULL = { tiles: { ...KENT, P43: 'X4:0' }, corporations: { SECR: { stations: ['P43'] } } };

  test('places an exchange station in the Channel, unconnected, and the station of the turn may follow', () => {
    const game = placing({}, { tiles: track('J29/0 K30/0 L31') }).play(using('P5', station('P43')));
    expect([game.stations('MR'), game.corporation('MR').exchangeStations, game.owner('P5')]).toEqual([
      ['J29/0', 'P43/0'],
      2,
      undefined,
    ]);
    expect(cities(game)).toEqual(['K30/0']);
  });

  test('or makes one available, and needs one', () => {
    expect(
      placing()
        .play(using('P5', choose('make-available')))
        .corporation('MR').stations,
    ).toBe(2);
    expect(placing({ exchangeStations: 0 }).refusal(using('P5', station('P43')))).toBe('no-exchange-station');
    expect(placing({}, FULL).refusal(using('P5', station('P43')))).toBe('city-full');
  });

  test('upgrades a full Channel as the upgrade of the turn, and the station follows by itself', () => {
    const upgrade = using('P5', lay('P43', 'X9:0'));
    const game = building('MR', ['P5'], { ...FULL, phase: '5' }).play(upgrade);
    game.play(game.decision.automatic);
    expect([game.cash('MR'), game.stations('MR'), game.step]).toEqual([400, ['J29/0', 'P43/0'], 'destination']);
    expect(building('MR', ['P5'], FULL).refusal(upgrade)).toBe('color-not-allowed');
    expect(building('MR', ['P5'], { tiles: FULL.tiles, phase: '5' }).refusal(upgrade)).toBe('power-needs-full-city');
  });
});

describe('G7.10 P21', () => {
  const humber = (id, spec, started) => building(id, ['P21'], { options: PLUS, ...spec }, started);
  const FIRST = using('P21', lay('N23', '57:0'));

  test('lays two free tiles across the estuary, even for a minor', () => {
    const game = humber('9');
    expect([game.refusal(using('P21', lay('N23', '6:0'))), humber('7').refusal(FIRST)]).toEqual([
      'power-wrong-tile',
      'power-needs-station',
    ]);
    game.play(FIRST, lay('N21', '57:0'));
    expect([game.events('tile-laid').map(({ cost }) => cost), game.owner('P21'), game.step]).toEqual([
      [0, 0],
      undefined,
      'run',
    ]);
  });

  test('only one of the two may be an upgrade, and that to 15', () => {
    const game = humber('9', { tiles: { N23: '5:1', N21: '5:2' } });
    expect(game.lays('N23', 'P21')).toEqual(['15:0']);
    expect(game.play(using('P21', lay('N23', '15:0'))).lays('N21')).toEqual([]);
  });

  test('takes all the ordinary lays, but not on the site', () => {
    const major = (followSite) => humber('MR', { followSite }, { stations: ['N23'] });
    expect([major(false), major(true)].map((game) => game.play(FIRST, pass).step)).toEqual(['destination', 'track']);
    expect(major(false).play(lay('J29', '57:0')).refusal(FIRST)).toBe('power-after-tile');
  });
});

describe('G7.12 P17', () => {
  const move = (company, to) => using('P17', { type: 'move-lot', company, to });
  const lots = ['M1', 'M2', 'M3', 'M4', 'M5', 'M6'];
  const minors = (game) => game.state.lots.filter((lot) => lot.startsWith('M'));

  test('moves a lot from a pile behind the last box, or to the bottom', () => {
    const game = () => building('MR', ['P17'], { lots });
    expect(minors(game().play(move('M6', 'top'))).slice(0, 6)).toEqual(['M1', 'M2', 'M3', 'M4', 'M6', 'M5']);
    expect(minors(game().play(move('M5', 'bottom'))).at(-1)).toBe('M5');
    expect(game().refusal(move('M4', 'bottom'))).toBe('lot-not-in-pile');
  });

  test('G10.8 the share step waits for it even in a first turn, and ends with it', () => {
    const game = turnOf('MR', { turns: 0, trains: ['3'] }, { privates: { P17: 'MR' }, lots }).skipTo('shares');
    expect([game.round, game.play(move('M6', 'top')).round]).toEqual(['operating 2.1', 'operating 2.2']);
  });
});

test('G7.1 what each private pays a minor that owns it', () => {
  const owned = ['P2', 'P8', 'P9', 'P10', 'P11', 'P12', 'P21'];
  const game = withHills(building('7', owned, { options: PLUS }), 'cheaper-hills').skipToRound('operating 2.2');
  const incomes = game.events('payment').filter(({ reason }) => reason === 'income');
  expect(incomes.map(({ amount }) => amount)).toEqual([10, 20, 10, 10]);
});
