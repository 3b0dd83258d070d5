import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Stride } from '../../../play/index.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import type { IconName } from '../../../ui/Icon.tsx';
import { REPEATS } from '../../../ui/press-guard.ts';
import { useViewpoint } from '../context.ts';
import { shortcut, type ShortcutId } from '../panel/keyboard/keys.ts';
import styles from './TimeBar.module.css';

type Stepper = readonly [ShortcutId & `${string}${'ack' | 'orward'}`, Stride, IconName];

const BACK: readonly Stepper[] = [
  ['roundBack', 'round', 'backThrice'],
  ['turnBack', 'turn', 'backTwice'],
  ['back', 'move', 'back'],
];
const FORWARD: readonly Stepper[] = [
  ['forward', 'move', 'forward'],
  ['turnForward', 'turn', 'forwardTwice'],
  ['roundForward', 'round', 'forwardThrice'],
];

/** Steps and scrubs through the game. */
export function TimeBar() {
  const t = useTranslations();
  const { snapshot, moment, length, live, trial, goTo, step, openTrial, closeTrial } = useViewpoint();
  const [leaving, setLeaving] = useState(false);
  const tried = trial ? snapshot.history.length > trial.sandbox.start : false;
  const { chapters } = snapshot.history;
  const current = chapters.findLastIndex((chapter) => chapter.moment <= moment);
  const names = chapters.map(({ began: { round, stockRound, number } }) =>
    t(`common.shortRound.${round}`, { stockRound, number }),
  );
  // A button that is disabled under the finger or the focus would lose both.
  const button = (id: Stepper[0] | 'start' | 'present', icon: IconName, spent: boolean, onClick: () => void) => (
    <IconButton
      key={id}
      icon={icon}
      label={t(`time.${id}`)}
      aria-disabled={spent}
      {...REPEATS}
      onClick={onClick}
      {...shortcut(id)}
    />
  );
  return (
    <div role="group" aria-label={t('time.bar')} className={styles.bar}>
      <div className={styles.parts}>
        <div className={styles.back}>
          {button('start', 'first', moment === 0, () => goTo(0))}
          {BACK.map(([id, stride, icon]) => button(id, icon, moment === 0, () => step(-1, stride)))}
        </div>
        <input
          type="range"
          min={0}
          max={length}
          value={moment}
          aria-label={t('time.slider')}
          aria-valuetext={`${names[current] ?? ''}, ${t('time.moment', { moment, length })}`}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <div className={styles.forward}>
          {FORWARD.map(([id, stride, icon]) => button(id, icon, live, () => step(1, stride)))}
          {button('present', 'last', live, () => goTo(length))}
        </div>
        <select
          aria-label={t('time.round')}
          value={current}
          onChange={({ target }) => goTo(chapters[Number(target.value)]?.moment ?? length)}
        >
          {chapters.map(({ began }, index) => (
            <option key={index} value={index} hidden={began.round === 'choices' && index !== current}>
              {names[index]}
            </option>
          ))}
        </select>
        <IconButton
          icon="sandbox"
          label={t('time.sandbox.heading')}
          className={styles.sandbox}
          aria-pressed={trial !== undefined}
          onClick={() => (tried ? setLeaving(true) : trial ? closeTrial() : openTrial('try'))}
          {...shortcut('sandbox')}
        />
      </div>
      {leaving && tried && (
        <Dialog
          heading={t('time.sandbox.question')}
          dismiss={t('time.sandbox.keep')}
          onDismiss={() => setLeaving(false)}
          confirm={{
            label: t('time.sandbox.discard'),
            danger: true,
            onConfirm() {
              setLeaving(false);
              closeTrial();
            },
          }}
        >
          <p>{t('time.sandbox.unsaved', { count: trial?.sandbox.plan.length ?? 0 })}</p>
        </Dialog>
      )}
    </div>
  );
}
