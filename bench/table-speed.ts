// The built app in Chromium, on the longest game. Times are wall time, as a player feels them.
import { gzipSync } from 'node:zlib';
import { chromium, type Page, type Response } from '@playwright/test';
import { findChromium } from '../scripts/lib/browsers.js';
import { seededChance } from '../src/bots/chance.ts';
import { randomMove } from '../src/bots/random.ts';
import { bestRun, decision, must, type Decision } from '../src/engine/index.ts';
import { en } from '../src/i18n/en/index.ts';
import { Match, movesOfRun } from '../src/play/index.ts';
import { liveMoves, newSave, type Save } from '../src/records/index.ts';
import '../src/titles/index.ts';
import { hasRecords, longestGame, open, readRecord } from './games.ts';
import { median, mediansOf, percentile } from './measure.ts';
import type { Row } from './report.ts';
import { inFolder, withServer } from './server-kit.ts';
import { DESKTOP, dropPressGuard, importMatch, move } from './table-controls.ts';
import { drag, labelled, longestTask, opened, slowestPress, watch } from './table-probes.js';

const OPENINGS = 9;
const STEPS = 40;
const MOVES = 40;
const PAN_FRAMES = 300;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function firstScreen(page: Page): Promise<Row[]> {
  const scripts: Promise<Buffer>[] = [];
  const note = (response: Response) => response.request().resourceType() === 'script' && scripts.push(response.body());
  page.on('response', note);
  await page.goto('/');
  await page.getByRole('heading').first().waitFor();
  page.off('response', note);
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  return [{ work: 'first screen: gzipped script', value: bytes / 1000, unit: 'kB', atMost: 250 }];
}

/** From asking for a stored game's address to its painted table. Each opening is a fresh page, with a warm cache. */
async function opening(page: Page, save: Save): Promise<Row[]> {
  async function addressOf(game: Save) {
    await importMatch(page, new Match(game));
    return page.url();
  }
  const addresses = { fresh: await addressOf(newSave(save.setup)), finished: await addressOf(save) };
  const passes = [];
  for (let pass = 0; pass < OPENINGS; pass++) {
    await page.goto(addresses.fresh);
    const times = [await page.evaluate(opened), await page.evaluate(labelled)];
    await page.goto(addresses.finished);
    passes.push([...times, await page.evaluate(opened)]);
  }
  const [fresh = NaN, named = NaN, finished = NaN] = mediansOf(passes);
  return [
    { work: 'open a new game', value: fresh, unit: 'ms' },
    { work: "open a new game, with its map's labels", value: named, unit: 'ms' },
    { work: `open the finished game, ${save.log.length} moves`, value: finished, unit: 'ms', atMost: 1000 },
    { work: 'open the finished game, against a new one', value: finished / fresh, unit: '×', atMost: 1.5 },
  ];
}

async function pressesOf(page: Page, work: string, count: number, act: () => Promise<void>): Promise<Row[]> {
  const times = [];
  await page.evaluate(slowestPress);
  for (let done = 0; done < count; done++) {
    await act();
    times.push(await page.evaluate(slowestPress));
  }
  return [
    { work: `${work}, press to paint: median of ${count}`, value: median(times), unit: 'ms', atMost: 50 },
    { work: `${work}, press to paint: 90%`, value: percentile(times, 0.9), unit: 'ms', atMost: 50 },
  ];
}

async function panning(page: Page): Promise<Row[]> {
  await button(page, en.board.map.fit).click();
  for (let closer = 0; closer < 2; closer++) await button(page, en.board.map.zoomIn).click();
  await page.evaluate(slowestPress);
  return [
    {
      work: 'pan the finished map',
      value: Math.round(await page.evaluate(drag, PAN_FRAMES)),
      unit: 'frames/s',
      atLeast: 60,
    },
  ];
}

/** The game as its last set of operating rounds begins. */
function nearTheEnd(save: Save) {
  const { moment } = must(
    new Match(save).history.chapters.findLast(({ began }) => began.round === 'operating' && began.number === 1),
  );
  const log = liveMoves(save.log)
    .slice(0, moment)
    .map((entry, index) => ({ ...entry, number: index + 1 }));
  return new Match({ ...save, log, imported: Math.min(save.imported, moment) });
}

/** Seeded moves through the real controls. A move that takes several presses counts by its slowest. */
async function playing(page: Page, save: Save): Promise<Row[]> {
  const match = nearTheEnd(save);
  const chance = seededChance(1);
  await importMatch(page, match);
  const next = (open: Decision) =>
    open.step === 'run'
      ? movesOfRun(match.game, bestRun(match.game, { attach: true }))
      : randomMove(match.game, open, chance);
  const rows = await pressesOf(page, 'a move', MOVES, () => move(page, match, next(must(decision(match.game)))));

  await page.evaluate(longestTask);
  await page.keyboard.press('h');
  await page.getByRole('region', { name: en.hints.ask }).getByRole('button').first().waitFor();
  return [
    ...rows,
    {
      work: 'longest blocking task while a hint is searched',
      value: await page.evaluate(longestTask),
      unit: 'ms',
      atMost: 50,
    },
  ];
}

async function measure(address: string): Promise<Row[]> {
  const { save } = hasRecords ? open(readRecord('1822CA/real/loans').data) : longestGame('1822CA');
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ baseURL: address, viewport: DESKTOP, serviceWorkers: 'block' });
    await page.addInitScript(watch);
    await dropPressGuard(page);
    return [
      ...(await firstScreen(page)),
      ...(await opening(page, save)),
      ...(await panning(page)),
      ...(await pressesOf(page, 'a step back', STEPS, () => button(page, en.time.back).click())),
      ...(await playing(page, save)),
    ];
  } finally {
    await browser.close();
  }
}

export const table = (): Promise<Row[]> => inFolder((data) => withServer(data, ({ address }) => measure(address)));
