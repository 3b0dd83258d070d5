import { useMemo, useState } from 'react';
import { useNavigate } from 'react-router';
import { branchAt, chronicleOf, storyOf } from '../../../analysis/index.ts';
import { TABLE_LEVELS } from '../../../bots/level.ts';
import type { Arrangements } from '../../../play/index.ts';
import type { Save } from '../../../records/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Segmented, Select } from '../../../ui/Field.tsx';
import parts from '../../../report/parts.module.css';
import { admitGame } from '../../local/admit.ts';
import { keepBranch } from '../../local/branches.ts';
import { useQuery } from '../query.ts';
import { useStudy } from '../../../report/study.ts';
import { momentAddress, useStudiedGame, type StudiedGame } from '../studied-game.ts';
import { Awaited } from '../work/Awaited.tsx';
import { finishJob } from '../work/latest-jobs.ts';
import { Branches } from './Branches.tsx';
import { Compared } from './Compared.tsx';
import { MomentPicker } from './MomentPicker.tsx';
import styles from './what-if.module.css';

const EVERY_SEAT = -1;
const MOST_TRIES = 9999;

/** Starts a game from a branch of the one that is being studied, and returns its address. */
async function admitBranch(from: StudiedGame, moment: number, save: Save, arrangements?: Arrangements) {
  const address = admitGame(save, arrangements);
  // Without storage it can still be played, and its table says that nothing is kept.
  await keepBranch({ address, origin: from.address, moment, actual: storyOf(from.save) }).catch(() => undefined);
  return address;
}

export function WhatIf() {
  const { chronicle, words } = useStudy();
  const { t } = words;
  const studied = useStudiedGame();
  const query = useQuery();
  const navigate = useNavigate();
  const [seat, setSeat] = useState(EVERY_SEAT);
  const { game, moves, rounds } = chronicle;
  const last = game.ending ? moves - 1 : moves;
  const usual = game.ending ? (rounds.findLast(({ name }) => name.round === 'stock')?.start ?? 0) : moves;
  const moment = query.number('moment', last) ?? Math.min(usual, last);
  const level = TABLE_LEVELS.find((each) => each === query.text('level')) ?? 'club';
  const seed = query.number('try', MOST_TRIES);

  const playOn = async () => {
    const bots = game.players.map(({ id }) => (seat === EVERY_SEAT || seat === id ? null : level));
    await navigate(await admitBranch(studied, moment, branchAt(studied.save, moment), { bots }));
  };
  const finish = () => query.set({ moment, try: ((seed ?? 0) % MOST_TRIES) + 1 });
  return (
    <div className={parts.stack}>
      <Card heading={t('analysis.whatIf.heading')}>
        <p className={parts.about}>{t('analysis.whatIf.about')}</p>
        <MomentPicker moment={moment} last={last} onChange={(to) => query.set({ moment: to, try: undefined })} />
        <div className={styles.choices}>
          <div className={parts.controls}>
            <Segmented
              label={t('analysis.whatIf.level')}
              value={level}
              options={TABLE_LEVELS.map((value) => ({ value, label: t(`saving.quick.${value}`) }))}
              onChange={(chosen) => query.set({ level: chosen, try: undefined })}
            />
            <Button look="primary" onClick={finish}>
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
      {seed !== undefined && (
        <Awaited job={finishJob(studied, moment, { level, seed })} label={t('analysis.whatIf.working')}>
          {(save) => <Finished save={save} moment={moment} onAgain={finish} />}
        </Awaited>
      )}
      <Branches studiedAs="actual" />
    </div>
  );
}

/** A game that bots have finished is kept only once somebody opens it, and then only once. */
const opened = new WeakMap<Save, string>();

function Finished({ save, moment, onAgain }: { save: Save; moment: number; onAgain: () => void }) {
  const { chronicle, words } = useStudy();
  const { t } = words;
  const studied = useStudiedGame();
  const navigate = useNavigate();
  const branch = useMemo(() => chronicleOf(storyOf(save)), [save]);
  const open = async (at: number) => {
    const address = opened.get(save) ?? (await admitBranch(studied, moment, save));
    opened.set(save, address);
    await navigate(momentAddress(address, at));
  };
  return (
    <Compared
      heading={t('analysis.whatIf.byBots', { when: words.moment(moment) })}
      about={t('analysis.whatIf.oneOfMany')}
      actual={chronicle}
      branch={branch}
      moment={moment}
      actions={
        <>
          <Button onClick={onAgain}>{t('analysis.whatIf.again')}</Button>
          <Button onClick={() => void open(moment)}>{t('analysis.whatIf.open')}</Button>
        </>
      }
      onGo={(version, at) => void (version === 'branch' ? open(at) : navigate(momentAddress(studied.address, at)))}
    />
  );
}
