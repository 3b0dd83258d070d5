import { Fragment, type ReactNode } from 'react';
import type { Title } from '../../../engine/index.ts';
import { lifetimesOf } from '../../../guide/lifetimes.ts';
import type { Guide, SeatingColumn } from '../../../guide/room.ts';
import type { GuideText } from '../../../guide/text/shape.ts';
import { ColumnHeads } from '../../../ui/ColumnHeads.tsx';
import { Marked } from '../Marked.tsx';
import { useLabels, useSample } from '../texts.ts';
import styles from './sections.module.css';

const Table = ({ headings, children }: { headings: readonly string[]; children: ReactNode }) => (
  <table className={styles.table}>
    <ColumnHeads headings={headings} />
    <tbody>{children}</tbody>
  </table>
);

export function Seatings({ guide }: { guide: Guide }) {
  const { columns, players } = useLabels();
  const { words } = useSample(guide.title);
  const { seatings } = guide.title;
  const shown: SeatingColumn[] = [
    [columns.cash, ({ cash }) => words.money(cash)],
    [columns.certificates, ({ certificateLimit }) => certificateLimit],
    ...(guide.seatingColumns?.(words) ?? []),
  ];
  return (
    <Table headings={[players, ...shown.map(([heading]) => heading)]}>
      {seatings.map((seating) => (
        <tr key={seating.players}>
          <th scope="row">{seating.players}</th>
          {shown.map(([heading, figure]) => (
            <td key={heading}>{figure(seating)}</td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

export function Trains({ title, notes = {} }: { title: Title; notes?: GuideText['trains'] }) {
  const { columns, never, unlimited } = useLabels();
  const { money } = useSample(title).words;
  const isFront = (name: string) => title.depot.some(({ sides }) => sides[0].name === name);
  return (
    <Table headings={[columns.train, columns.price, columns.count, columns.rusts]}>
      {lifetimesOf(title).map(({ kind: { name, price, rustsIn }, count }) => (
        <Fragment key={name}>
          <tr>
            <th scope="row">{name}</th>
            <td>{money(price)}</td>
            <td>{isFront(name) ? (count === Infinity ? unlimited : count) : '–'}</td>
            <td>{rustsIn ?? never}</td>
          </tr>
          {notes[name] && (
            <tr className={styles.remark}>
              <td />
              <td colSpan={3}>
                <Marked>{notes[name]}</Marked>
              </td>
            </tr>
          )}
        </Fragment>
      ))}
    </Table>
  );
}
