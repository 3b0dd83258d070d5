import { expect, test } from 'vitest';
import { playGame } from '../../src/bots/index.ts';
import { cashOf, isPlayer } from '../../src/engine/index.ts';
import '../../src/index.ts';
import { History } from '../../src/play/index.ts';
import { handOversIn, netsIn, setsUpTo } from '../../src/web/companion/chips/hand-over.ts';

test.each(['1830', '1822CA'])(
  '%s: the chips handed over leave everybody with the cash that the game shows',
  (title) => {
    const { save } = playGame({ title, players: ['Ada', 'Ben', 'Cy'], seed: 2 }, ['random', 'novice', 'random']);
    const history = new History(save);
    let checked = 0;
    for (const set of setsUpTo(history, history.length)) {
      const rounds = history.chapters.filter(({ began }) => began.round === 'operating' && began.stockRound === set);
      const from = rounds[0].moment + 1;
      const until = (history.chapters[history.chapters.indexOf(rounds.at(-1)) + 1]?.moment ?? history.length + 1) - 1;
      if (until <= from) continue;
      const [early, late] = [from, until].map((moment) => netsIn(history, set, moment));
      const [before, after] = [from, until].map((moment) => history.positionAt(moment));
      const handed = handOversIn(history, set, until);
      for (const [party, { earned, other }] of late) {
        const already = (early.get(party)?.earned ?? 0) + (early.get(party)?.other ?? 0);
        expect(earned + other - already).toBe(cashOf(after, party) - cashOf(before, party));
        expect(handed.reduce((sum, { amounts }) => sum + (amounts.get(party) ?? 0), 0)).toBe(earned);
      }
      for (const { dividend, amounts } of handed.filter((each) => each.dividend)) {
        const toPlayers = [...amounts].filter(([party]) => isPlayer(party)).map(([, amount]) => amount);
        expect(toPlayers.reduce((sum, amount) => sum + amount, 0)).toBeLessThanOrEqual(
          dividend.revenue - dividend.kept,
        );
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(10);
  },
);
