import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { formatSave, openData, openFile } from '../../src/index.ts';
import { walkthrough } from '../records/samples.ts';
import { button, DESKTOP, expect, expectAccessible, PHONE, test } from './kit/table.ts';

const named = (record, name) => ({ ...record, players: record.players.with(0, { ...record.players[0], name }) });

/** Hands the page files or text as a drop or a paste would. */
const deliver = (page, type, { files = {}, text }) =>
  page.evaluate(
    ([type, files, text]) => {
      const data = new DataTransfer();
      for (const [name, content] of Object.entries(files)) data.items.add(new File([content], name));
      if (text) data.setData('text/plain', text);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    },
    [type, files, text],
  );

test('of many dropped files the sound ones are stored, and each of the others is explained', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const canada = walkthrough('1822CA');
  const broken = { ...canada, actions: canada.actions.with(9, { ...canada.actions[9], type: 'bankrupt' }) };
  await page.goto('/');
  await button(page, 'Choose files').waitFor();
  await deliver(page, 'drop', {
    files: {
      'one.txt': `\ufeff${JSON.stringify(walkthrough('1830'), null, 2)}`,
      'two.json': formatSave(openData(canada).save),
      'page.html': '<!doctype html><title>18xx.games</title>',
      'broken.json': JSON.stringify(broken),
      'early.json': JSON.stringify({ ...canada, status: 'finished' }),
    },
  });
  await expect(page.getByRole('alert')).toContainText(['saved web page', 'The game stops at action 10.']);
  await expect(page.getByText('2 games were imported')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Keep the 9 moves before it').click();
  await expect(page.getByText('3 games were imported')).toBeVisible();
  await expect(page.getByText('its moves stop before the end')).toBeVisible();
  await button(page, 'Import it all the same').click();
  await expect(page.getByText('4 games were imported')).toBeVisible();
  await page.getByRole('link', { name: 'one.txt' }).click();
  await expect(page.getByRole('region', { name: 'Your move' })).toBeVisible();
});

test('a pasted game opens, and leaves again in every form', async ({ page }) => {
  await page.setViewportSize(DESKTOP);
  const record = named(walkthrough('1830'), '=1+1');
  const facts = openData(record).facts();
  await page.goto('/');
  await button(page, 'Choose files').waitFor();
  await deliver(page, 'paste', { text: JSON.stringify(record) });
  await button(page, 'Game menu').click();
  await button(page, 'Export…').click();
  const exported = async (name) => {
    const dialog = page.getByRole('dialog', { name: 'Export' });
    const [download] = await Promise.all([page.waitForEvent('download'), dialog.getByRole('button', { name }).click()]);
    return readFile(await download.path());
  };

  expect(openFile(await exported(/^Record for/)).facts()).toEqual(facts);
  await expectAccessible(page);
  expect(openFile(await exported(/^Binario save/)).game.bank).toBe(facts.bank);
  expect(String(await exported(/^Log/))).toMatch(/== Operating round 1\.1 ==\n.*B&O lays tile 57 on Washington/s);
  for (const name of [/^Ledger/, /^Spreadsheet/]) {
    const cells = parse(await exported(name), { bom: true, relax_column_count: true }).flat();
    expect(cells).toContain("'=1+1");
    expect(cells.filter((cell) => cell.startsWith('='))).toEqual([]);
  }
  const svg = String(await exported(/^Map as SVG/));
  expect(svg).toContain('Baltimore');
  expect(svg).not.toMatch(/var\(|class=/);
  const png = await exported(/^Map as PNG/);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 4000]);
  // A blank picture of that size would be a tenth of this.
  expect(png.length).toBeGreaterThan(400_000);
});
