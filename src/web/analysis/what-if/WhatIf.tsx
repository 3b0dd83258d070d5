import { useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { branchAt } from '../../../analysis/index.ts';
import { TABLE_LEVELS } from '../../../bots/level.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Segmented, Select } from '../../../ui/Field.tsx';
import parts from '../../../report/parts.module.css';
import { useTrainingWords } from '../../training/words.ts';
import { useQuery } from '../query.ts';
import { useStudy } from '../../../report/study.ts';
import { useStudiedGame } from '../studied-game.ts';
import { Awaited } from '../work/Awaited.tsx';
import { triesJob } from '../work/latest-jobs.ts';
import { admitBranch } from './admit-branch.ts';
import { Branches } from './Branches.tsx';
import { MomentPicker } from './MomentPicker.tsx';
import { Tries } from './Tries.tsx';
import styles from './what-if.module.css';

const EVERY_SEAT = -1;
const [TRIES, MOST_TRIES] = [5, 50];

export function WhatIf() {
  const { chronicle, words } = useStudy();
  const { t } = words;
  const training = useTrainingWords();
  const studied = useStudiedGame();
  const query = useQuery();
  const navigate = useNavigate();
  const [seat, setSeat] = useState(EVERY_SEAT);
  const { game, moves, rounds } = chronicle;
  const last = game.ending ? moves - 1 : moves;
  const usual = game.ending ? (rounds.findLast(({ name }) => name.round === 'stock')?.start ?? 0) : moves;
  const moment = query.number('moment', last) ?? Math.min(usual, last);
  const level = TABLE_LEVELS.find((each) => each === query.text('level')) ?? 'club';
  const tries = query.number('tries', MOST_TRIES) ?? 0;
  const leaving = useRef(false);

  const playOn = async () => {
    // The page stays on show while the table loads, and a further press must not make a second branch.
    if (leaving.current) return;
    leaving.current = true;
    const bots = game.players.map(({ id }) => (seat === EVERY_SEAT || seat === id ? null : level));
    await navigate(await admitBranch(studied, moment, branchAt(studied.save, moment), { bots }));
  };
  const finish = (count: number) => query.set({ moment, tries: count });
  return (
    <div className={parts.stack}>
      <Card heading={t('analysis.whatIf.heading')}>
        <p className={parts.about}>{t('analysis.whatIf.about')}</p>
        <MomentPicker moment={moment} last={last} onChange={(to) => query.set({ moment: to, tries: undefined })} />
        <div className={styles.choices}>
          <div className={parts.controls}>
            <Segmented
              label={t('analysis.whatIf.level')}
              value={level}
              options={TABLE_LEVELS.map((value) => ({ value, label: t(`saving.quick.${value}`) }))}
              onChange={(chosen) => query.set({ level: chosen, tries: undefined })}
            />
            <Button look="primary" onClick={() => finish(tries || TRIES)}>
              {t('analysis.whatIf.finish')}
            </Button>
          </div>
          <div className={parts.controls}>
            <Select
              label={t('analysis.whatIf.seat')}
              value={seat}
              options={[
                { value: EVERY_SEAT, label: t('analysis.whatIf.everySeat') },
                ...game.players.map(({ id }) => ({ value: id, label: words.party(id) })),
              ]}
              onChange={setSeat}
            />
            <Button onClick={() => void playOn()}>{t('analysis.whatIf.playOn')}</Button>
          </div>
        </div>
      </Card>
      {tries > 0 && (
        <Awaited job={triesJob(studied, moment, level, tries)} label={t('analysis.whatIf.working')}>
          {(saves) => (
            <Tries saves={saves} moment={moment}>
              <Button
                disabled={saves.length < tries || tries + TRIES > MOST_TRIES}
                onClick={() => finish(tries + TRIES)}
              >
                {training('tries.more', { count: TRIES })}
              </Button>
            </Tries>
          )}
        </Awaited>
      )}
      <Branches studiedAs="actual" />
    </div>
  );
}
