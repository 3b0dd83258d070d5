import { useEffect, useRef, useState, type ChangeEvent } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Field } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Progress } from '../../ui/Progress.tsx';
import styles from './Exchange.module.css';
import { useArrivals } from './useArrivals.ts';
import { useImports } from './useImports.ts';

type Imports = ReturnType<typeof useImports>;

export function ImportGames() {
  const t = useTranslations('exchange.in');
  const imports = useImports();
  const { arrivals, total } = imports;
  const picker = useRef<HTMLInputElement>(null);
  const [pasting, setPasting] = useState(false);
  const takeFiles = (files: readonly File[]) => void imports.take(files);
  const takeText = (text: string) => takeFiles([new File([text], t('pasted'))]);
  const dragging = useArrivals(takeFiles, takeText);

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    takeFiles([...(target.files ?? [])]);
    // Otherwise the same file, once mended, could not be chosen again.
    target.value = '';
  }

  return (
    <Card heading={t('heading')}>
      <p className={styles.about}>{t('about')}</p>
      <div className={styles.ways}>
        <Button onClick={() => picker.current?.click()}>{t('choose')}</Button>
        <Button onClick={() => setPasting(true)}>{t('paste')}</Button>
        <input ref={picker} type="file" multiple hidden onChange={choose} />
      </div>
      {total > 1 && arrivals.length < total && (
        <Progress
          label={t('progress')}
          value={arrivals.length}
          max={total}
          detail={t('count', { done: arrivals.length, total })}
        />
      )}
      <Outcomes {...imports} />
      {pasting && <PasteDialog onText={takeText} onClose={() => setPasting(false)} />}
      {dragging && <div className={styles.veil}>{t('drop')}</div>}
    </Card>
  );
}

function Outcomes({ arrivals, retake, open }: Imports) {
  const t = useTranslations('exchange.in');
  const stored = arrivals.filter((arrival) => 'address' in arrival);
  const notices = useRef<HTMLDivElement>(null);
  // A file may have been dropped far from this card.
  const any = arrivals.length > 0;
  useEffect(() => {
    if (any) notices.current?.scrollIntoView({ block: 'nearest' });
  }, [any]);
  return (
    <div ref={notices} className={styles.outcomes} hidden={!any}>
      {arrivals.map((arrival, index) => {
        if ('address' in arrival) return null;
        const { file, cause, start, forgivable, unstored, doubted } = arrival;
        if (doubted) {
          const anyway = <Button onClick={() => void retake(arrival, doubted)}>{t('anyway')}</Button>;
          return (
            <Notice key={index} tone="warning" heading={t('doubted', { file: file.name })} actions={anyway}>
              {cause}
            </Notice>
          );
        }
        const remedies = (start ?? unstored ?? forgivable) && (
          <>
            {forgivable && <Button onClick={() => void retake(arrival)}>{t('lenient')}</Button>}
            {start && (
              <Button onClick={() => void retake(arrival, start.save)}>{t('keep', { moves: start.moves })}</Button>
            )}
            {unstored && <Button onClick={() => open(unstored)}>{t('open')}</Button>}
          </>
        );
        return (
          <Notice key={index} tone="danger" heading={t('refused', { file: file.name })} actions={remedies}>
            {cause}
          </Notice>
        );
      })}
      {stored.length > 0 && (
        <Notice tone="good" heading={t('imported', { count: stored.length })}>
          <ul className={styles.imported}>
            {stored.map(({ file, address }) => (
              <li key={address}>
                <Link to={address}>{file.name}</Link>
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  );
}

/** A phone has no way to paste but into a field. */
function PasteDialog({ onText, onClose }: { onText: (text: string) => void; onClose: () => void }) {
  const t = useTranslations('exchange.in');
  const [text, setText] = useState('');
  const onConfirm = () => {
    onClose();
    onText(text);
  };
  return (
    <Dialog
      heading={t('paste')}
      onDismiss={onClose}
      confirm={{ label: t('submit'), disabled: text.trim() === '', onConfirm }}
    >
      <Field label={t('pasteLabel')}>
        {(wiring) => (
          <textarea
            {...wiring}
            className={styles.text}
            spellCheck={false}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
        )}
      </Field>
    </Dialog>
  );
}
