import { useEffect, useId, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { useTranslations } from 'use-intl';
import type { Range } from '../../../../engine/index.ts';
import { Button, IconButton } from '../../../../ui/Button.tsx';
import { Notice } from '../../../../ui/Notice.tsx';
import { REPEATS } from '../../../../ui/press-guard.ts';
import styles from './Layout.module.css';
import { makes } from '../pointing.ts';

interface AmountFormProps {
  readonly label: string;
  readonly range: Range;
  readonly initial?: number;
  /** Offers the range's top with one click, where that is an ordinary thing to want. */
  readonly extremes?: boolean;
  readonly submit: string;
  /** The move that it makes, as `makes` spells it. */
  readonly move: readonly string[];
  readonly onSubmit: (amount: number) => void;
  /** What the amount as typed would mean. */
  readonly explain?: (amount: number) => ReactNode;
}

const STEP = 5;

/** Any whole amount is sent: the engine knows best how to say what is wrong with it. */
export function AmountForm({
  label,
  range,
  initial = range.min,
  extremes,
  submit,
  move,
  onSubmit,
  explain,
}: AmountFormProps) {
  const t = useTranslations('panel');
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const [text, setText] = useState(String(initial));
  const [malformed, setMalformed] = useState(false);
  const { min, max } = range;
  const amount = /^\d{1,9}$/.test(text) ? Number(text) : undefined;
  const set = (next: number) => setText(String(Math.min(max, Math.max(min, next))));

  useEffect(() => {
    form.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  function send(event: SubmitEvent) {
    event.preventDefault();
    setMalformed(amount === undefined);
    if (amount !== undefined) onSubmit(amount);
  }

  return (
    <form ref={form} className={styles.amount} noValidate {...makes(...move)} onSubmit={send}>
      <label htmlFor={id}>
        {label} <span>{t('range', { min, max })}</span>
      </label>
      <div>
        {extremes && <Button onClick={() => set(min)}>{t('least')}</Button>}
        <IconButton
          look="plain"
          icon="minus"
          label={t('less')}
          {...REPEATS}
          onClick={() => set(STEP * (Math.ceil((amount ?? min) / STEP) - 1))}
        />
        <input
          id={id}
          type="number"
          inputMode="numeric"
          min={min}
          max={max}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <IconButton
          look="plain"
          icon="plus"
          label={t('more')}
          {...REPEATS}
          onClick={() => set(STEP * (Math.floor((amount ?? min) / STEP) + 1))}
        />
        {extremes && <Button onClick={() => set(max)}>{t('most')}</Button>}
        <Button type="submit" look="primary">
          {submit}
        </Button>
      </div>
      {amount !== undefined && explain?.(amount)}
      {malformed && <Notice tone="danger">{t('wholeAmount')}</Notice>}
    </form>
  );
}
