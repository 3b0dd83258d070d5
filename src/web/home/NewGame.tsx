import { useState, type SubmitEvent } from 'react';
import { useTranslations } from 'use-intl';
import { checkSetupOf, isPhysical } from '../../engine/index.ts';
import { explainRefusal } from '../../i18n/explain.ts';
import { ALL_HELP } from '../../play/match/state.ts';
import { language } from '../app/language.ts';
import { freshSeed, MAX_SEED, shuffled } from '../chance.ts';
import { nameOfBot, useStartGame, type Entrant } from '../local/start.ts';
import { HelpSwitches } from '../table/seats/HelpSwitches.tsx';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { USUAL_TITLE } from '../titles/listings.ts';
import styles from './NewGame.module.css';
import {
  NEWCOMER,
  OptionsField,
  optionsFor,
  PlayersField,
  RulesField,
  SeatingField,
  SeedField,
  TitleField,
} from './SetupFields.tsx';

/** Sets up a game at this screen, and opens it. */
export function NewGame({ className }: { className?: string }) {
  const t = useTranslations();
  const startGame = useStartGame();
  const [title, setTitle] = useState(USUAL_TITLE);
  const [entrants, setEntrants] = useState<readonly Entrant[]>([NEWCOMER, NEWCOMER, NEWCOMER]);
  const [drawn, setDrawn] = useState(true);
  const [chosen, setChosen] = useState<Readonly<Record<string, boolean>>>({});
  const [followSite, setFollowSite] = useState(false);
  const [help, setHelp] = useState(ALL_HELP);
  const [seed, setSeed] = useState(() => String(freshSeed()));
  const [error, setError] = useState<string>();
  const options = optionsFor(title, chosen);
  const physical = isPhysical({ setup: { options } });
  const standIn = ({ bot }: Entrant, seat: number) =>
    bot ? nameOfBot(seat) : t('saving.newGame.player', { seat: seat + 1 });

  function start(event: SubmitEvent) {
    event.preventDefault();
    if (title.shuffled && !(/^\d+$/.test(seed.trim()) && Number(seed) <= MAX_SEED)) {
      setError(t('saving.newGame.badSeed', { max: MAX_SEED }));
      return;
    }
    if (physical && entrants.some(({ bot }) => bot)) {
      setError(t('seats.objection.needs-map'));
      return;
    }
    const named = entrants.map((entrant, seat) => ({
      ...entrant,
      name: entrant.name.trim() || standIn(entrant, seat),
    }));
    const request = { title: title.id, options, followSite, seed: title.shuffled ? Number(seed) : undefined };
    const refusal = checkSetupOf(title, { ...request, players: named.map(({ name }) => name) });
    if (refusal) setError(explainRefusal(refusal, language.get()));
    else startGame(request, drawn ? shuffled(named) : named, help);
  }

  return (
    <Card heading={t('saving.newGame.heading')} className={className}>
      <form className={styles.form} onSubmit={start} onChange={() => setError(undefined)}>
        <TitleField value={title} onChange={setTitle} />
        <PlayersField title={title} standIn={standIn} value={entrants} onChange={setEntrants} />
        <SeatingField value={drawn} onChange={setDrawn} />
        <RulesField title={title} value={followSite} onChange={setFollowSite} />
        <OptionsField title={title} value={options} onChange={setChosen} />
        <fieldset className={styles.group} hidden={physical}>
          <legend>{t('seats.help.heading')}</legend>
          <HelpSwitches value={help} onChange={setHelp} />
        </fieldset>
        {title.shuffled && <SeedField value={seed} onChange={setSeed} />}
        {error && <Notice tone="danger">{error}</Notice>}
        <Button type="submit" look="primary" className={styles.start}>
          {t('saving.newGame.start')}
        </Button>
      </form>
    </Card>
  );
}
