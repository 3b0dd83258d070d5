import { expect, test } from 'vitest';
import { formatCsv } from './csv.ts';

const cell = (value) => formatCsv([[value]]).slice(1, -2);

test('a table has a byte-order mark, quoted text, bare numbers and Windows line ends', () => {
  const rows = [
    ['Zoë, "Z"', -40],
    [null, 'a\nb'],
  ];
  expect(formatCsv(rows)).toBe('\uFEFF"Zoë, ""Z""",-40\r\n,"a\nb"\r\n');
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', '  =1+1', '\n=1', '＝1', ' ＝1'])(
  'the name %j is no formula',
  (name) => {
    expect(cell(name)).toBe(`"'${name}"`);
  },
);

test('a name is otherwise left as it is', () => {
  expect(['Anne-Marie', 'a;=1', '__proto__'].map(cell)).toEqual(['"Anne-Marie"', '"a;=1"', '"__proto__"']);
});
