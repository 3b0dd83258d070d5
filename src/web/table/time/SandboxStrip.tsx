import { useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Sandbox } from '../../../play/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { findBestRun } from '../run/finder.ts';
import { useSend } from './send.ts';
import { Strip } from './Strip.tsx';
import styles from './Strip.module.css';
import { tellMove } from './told.ts';

/** Says that nothing counts, and offers to make it count. */
export function SandboxStrip({ sandbox }: { sandbox: Sandbox }) {
  const t = useTranslations('time.sandbox');
  const words = useWords();
  const { snapshot, real, closeTrial } = useViewpoint();
  const { send, trouble } = useSend();
  const [busy, setBusy] = useState(false);
  const { tried, playable } = useMemo(
    () => ({
      tried: sandbox.plan.map(({ moment }) => tellMove(snapshot.history, moment, words)),
      playable: real.snapshot.game.ending ? [] : sandbox.playable,
    }),
    [sandbox, snapshot, real.snapshot, words],
  );

  async function playAll(): Promise<boolean> {
    for (const { moment, actions } of playable) {
      const command = { type: 'move', actions } as const;
      const match = real.source.fork();
      // Somebody else has moved in between, and the same action might now mean something else.
      if (match.history.length !== moment) return false;
      const run = match.runIn(command);
      if (!(await send(command, run && { best: (await findBestRun(run)).revenue }))) return false;
    }
    return true;
  }

  async function play() {
    setBusy(true);
    const done = await playAll().finally(() => setBusy(false));
    if (done) closeTrial(Infinity);
  }

  const count = playable.length;
  const discard = (
    <Button small onClick={() => closeTrial()}>
      {t(tried.length > 0 ? 'discard' : 'leave')}
    </Button>
  );
  return (
    <Strip
      icon="sandbox"
      tone="info"
      heading={t('heading')}
      trouble={trouble}
      tools={
        <>
          {count > 0 && (
            <Button small disabled={busy} onClick={() => void play()}>
              {t('play', { count })}
            </Button>
          )}
          {discard}
        </>
      }
    >
      {tried.length > 0 && (
        <ol className={styles.moves} tabIndex={0} aria-label={t('tried')}>
          {tried.map((text, index) => (
            <li key={index}>{text}</li>
          ))}
        </ol>
      )}
      {(tried.length === 0 || count < tried.length) && (
        <p className={styles.note}>{tried.length === 0 ? t('about') : t('partly', { count })}</p>
      )}
    </Strip>
  );
}
