import { expect, test } from 'vitest';
import { powersIn } from '../../src/engine/index.ts';
import { exportRecord, newSave, openData, worth } from '../../src/index.ts';
import { neverShown, playChecked, requests } from './playout.ts';

const PLUS = { plus_expansion: true };
const HAVEN = { tax_haven_multiple: true };

// Eleven set-ups against six numbers of players and two settings: each comes up with each in 132 games.
const VARIANTS = [
  ['1822', { ...PLUS, plus_expansion_no_removals: true }],
  ['1822-MRS', {}],
  ['1822-NRS', {}],
  ['1822', {}],
  ['1822-MRS', { advanced: true }],
  ['1822-NRS', HAVEN],
  ['1822', { ...PLUS, ...HAVEN }],
  ['1822-MRS', { starter: true, ...HAVEN }],
  ['1822-NRS', {}],
  ['1822', { ...PLUS, plus_expansion_single_stack: true }],
  ['1822-MRS', { starter: true, advanced: true }],
];

const setups = Array.from({ length: 132 }, (_, index) => {
  const [title, options] = VARIANTS[index % VARIANTS.length];
  return { title, options, players: 2 + ((index + 2) % 6), followSite: index % 12 >= 6 };
});

/**
 * The moves at which the site may part from the right rules. It overlooks that shares paid for a minor change the
 * president (B19.5), and skips a station step whose only opening is a second city of London (B19.6). It pays the Tax
 * Haven's money to a major that awaits full capital, and lets the haven hold up a sale of the LNWR (B19.11).
 */
const SITE_FAULTS = ['settle-station', 'place-station', 'buy-share', 'sell-shares'];

const featuresOf = ({ game, actions }) => [
  game.ending,
  ...actions.flatMap((action) => [action.type, ...powersIn(action)]),
];
const seen = new Set();

test.each(requests(setups, 3, 1100))('$title, seed $seed, $players.length players', (request) => {
  const played = playChecked(request);
  for (const feature of featuresOf(played)) seen.add(feature);
  expect(played.tally.refused).toBeGreaterThan(0);

  // A game that follows the site is one that the site can load.
  const log = played.actions.map((action, index) => ({ number: index + 1, action }));
  const { record, departure } = exportRecord({ ...newSave(played.game.setup), log });
  if (request.followSite) expect(departure).toBeUndefined();
  const scoresOf = (game) => game.players.map(({ id }) => worth(game, id));
  const again = openData(record);
  expect(again.ok).toBe(true);
  if (departure) expect(SITE_FAULTS).toContain(departure.action.type);
  else expect(scoresOf(again.game)).toEqual(scoresOf(played.game));
});

test.runIf(process.env.BINARIO_LONG)(
  'between them the games use every power that takes a move, and reach both endings',
  () => {
    const powers = ['P2', 'P5', 'P8', 'P10', 'P11', 'P12', 'P16', 'P17', 'P18', 'P21'];
    expect(neverShown([...powers, 'attach', 'move-lot', 'bank', 'market'], seen, setups, featuresOf)).toEqual([]);
  },
);
