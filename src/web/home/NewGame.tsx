import { useId, useState, type SubmitEvent } from 'react';
import { useTranslations } from 'use-intl';
import { checkSetup, listTitles, must, newGame, type Title } from '../../engine/index.ts';
import { explainRefusal } from '../../i18n/explain.ts';
import { newSave, type Save } from '../../records/index.ts';
import { freshSeed, MAX_SEED, shuffled } from '../chance.ts';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Notice } from '../ui/Notice.tsx';
import home from './Home.module.css';
import styles from './NewGame.module.css';
import { OptionsField, PlayersField, SeatingField, SeedField, TitleField } from './SetupFields.tsx';

export function NewGame({ onStart }: { onStart: (save: Save) => void }) {
  const t = useTranslations('home.newGame');
  const heading = useId();
  const [title, setTitle] = useState<Title>(() => must(listTitles()[0]));
  const [names, setNames] = useState<readonly string[]>(['', '', '']);
  const [drawn, setDrawn] = useState(true);
  const [chosen, setChosen] = useState<Readonly<Record<string, boolean>>>({});
  const [seed, setSeed] = useState(() => String(freshSeed()));
  const [error, setError] = useState<string>();
  const options = Object.fromEntries(title.options.map(({ id, standard }) => [id, chosen[id] ?? standard]));

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (title.shuffled && !(/^\d+$/.test(seed.trim()) && Number(seed) <= MAX_SEED)) {
      setError(t('badSeed', { max: MAX_SEED }));
      return;
    }
    const players = names.map((name, index) => name.trim() || t('player', { seat: index + 1 }));
    const request = { title: title.id, players, options, seed: title.shuffled ? Number(seed) : 0 };
    const refusal = checkSetup(request);
    if (refusal) setError(explainRefusal(refusal));
    else onStart(newSave(newGame({ ...request, players: drawn ? shuffled(players) : players }).setup));
  }

  return (
    <form
      className={classes(home.card, home.newGame)}
      aria-labelledby={heading}
      onSubmit={start}
      onChange={() => setError(undefined)}
    >
      <h2 id={heading}>{t('heading')}</h2>
      <TitleField value={title} onChange={setTitle} />
      <PlayersField title={title} value={names} onChange={setNames} />
      <SeatingField value={drawn} onChange={setDrawn} />
      <OptionsField title={title} value={options} onChange={setChosen} />
      {title.shuffled && <SeedField value={seed} onChange={setSeed} />}
      {error && <Notice tone="danger">{error}</Notice>}
      <Button type="submit" look="primary" className={styles.start}>
        {t('start')}
      </Button>
    </form>
  );
}
