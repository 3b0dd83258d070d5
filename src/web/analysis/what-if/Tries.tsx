import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useFormatter } from 'use-intl';
import { chronicleOf, compare, spreadOf, storyOf, type Chronicle, type Range } from '../../../analysis/index.ts';
import { must } from '../../../engine/index.ts';
import type { Save } from '../../../records/index.ts';
import { PlayerName } from '../../../report/charts/Mark.tsx';
import { Figures } from '../../../report/Figures.tsx';
import parts from '../../../report/parts.module.css';
import { useStudy } from '../../../report/study.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Select } from '../../../ui/Field.tsx';
import { useTrainingWords } from '../../training/words.ts';
import { momentAddress, useStudiedGame } from '../studied-game.ts';
import { admitBranch } from './admit-branch.ts';
import { Compared, Placed } from './Compared.tsx';
import styles from './what-if.module.css';

/** A game that bots have finished is kept only once somebody opens it, and then only once. */
const opened = new WeakMap<Save, Promise<string>>();
const chronicles = new WeakMap<Save, Chronicle>();

function factsOf(save: Save): Chronicle {
  const chronicle = chronicles.get(save) ?? chronicleOf(storyOf(save));
  chronicles.set(save, chronicle);
  return chronicle;
}

interface TriesProps {
  readonly saves: readonly Save[];
  readonly moment: number;
  readonly children: ReactNode;
}

/** How bots finished a game from one moment: all the tries together, and then one of them. */
export function Tries({ saves, moment, children }: TriesProps) {
  const { chronicle, words } = useStudy();
  const { t } = words;
  const training = useTrainingWords();
  const format = useFormatter();
  const studied = useStudiedGame();
  const navigate = useNavigate();
  const [chosen, choose] = useState(0);
  const shown = Math.min(chosen, saves.length - 1);
  const save = must(saves[shown]);
  // A game that is not over has no end to hold theirs against, so then their own ends are shown.
  const comparisons = saves.map(factsOf).map((branch) => compare(chronicle.game.ending ? chronicle : branch, branch));
  const rows = spreadOf(comparisons).map((spread, seat) => ({ ...must(comparisons[0]?.players[seat]), ...spread }));
  type Row = (typeof rows)[number];

  const ranged = (heading: string, of: (row: Row) => Range, word: (figure: number) => string) => ({
    heading,
    cell: (row: Row) => (
      <>
        {word(of(row).mean)}{' '}
        <small className={styles.range}>
          {training('tries.range', { least: word(of(row).least), most: word(of(row).most) })}
        </small>
      </>
    ),
    isNumber: true as const,
  });
  const open = async (at: number) => {
    const address = opened.get(save) ?? admitBranch(studied, moment, save);
    opened.set(save, address);
    await navigate(momentAddress(await address, at));
  };
  const heading = t('analysis.whatIf.byBots', { when: words.moment(moment) });
  const actual = {
    heading: t('analysis.whatIf.actual'),
    cell: (row: Row) => <Placed {...row.actual} />,
    isNumber: true as const,
  };
  return (
    <>
      <Card heading={heading}>
        <p className={parts.about}>{training('tries.about', { count: saves.length })}</p>
        <Figures
          label={heading}
          rows={rows.sort((a, b) => a.place.mean - b.place.mean)}
          columns={[
            {
              heading: t('analysis.whatIf.player'),
              cell: ({ player, wins }) => (
                <>
                  <PlayerName player={player} />
                  <small>{training('tries.wins', { wins, count: saves.length })}</small>
                </>
              ),
            },
            ...(chronicle.game.ending ? [actual] : []),
            ranged(
              training('tries.place'),
              (row) => row.place,
              (place) => format.number(place, { maximumFractionDigits: 1 }),
            ),
            ranged(
              training('tries.lead'),
              (row) => row.lead,
              (lead) => words.signed(Math.round(lead)),
            ),
          ]}
        />
        <div className={parts.controls}>
          {children}
          <Select
            label={training('tries.shown')}
            hideLabel
            value={shown}
            options={saves.map((_, value) => ({ value, label: training('tries.one', { number: value + 1 }) }))}
            onChange={choose}
          />
        </div>
      </Card>
      <Compared
        heading={training('tries.one', { number: shown + 1 })}
        actual={chronicle}
        branch={factsOf(save)}
        moment={moment}
        actions={<Button onClick={() => void open(moment)}>{t('analysis.whatIf.open')}</Button>}
        onGo={(version, at) => void (version === 'branch' ? open(at) : navigate(momentAddress(studied.address, at)))}
      />
    </>
  );
}
