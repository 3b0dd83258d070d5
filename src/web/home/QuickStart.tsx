import { useTranslations } from 'use-intl';
import { TABLE_LEVELS, type TableLevel } from '../../bots/level.ts';
import { titleName } from '../../i18n/listings.ts';
import { freshSeed, shuffled } from '../chance.ts';
import { setCoachOn } from '../guide/index.ts';
import { nameOfBot, useStartGame } from '../local/start.ts';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Segmented } from '../../ui/Field.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { preference, usePreference } from '../../ui/preference.ts';
import { FIRST_TITLE, firstGameOptions, FULL_GAMES } from '../titles/listings.ts';
import styles from './QuickStart.module.css';

const OPPONENTS = [1, 2, 3];

const chosenLevel = preference<TableLevel>('opponents', ['club', ...TABLE_LEVELS]);

/** Starts a game against bots in one click. */
export function QuickStart({ className }: { className?: string }) {
  const t = useTranslations();
  const startGame = useStartGame();
  const [level, setLevel] = usePreference(chosenLevel);
  const entrants = (bot: TableLevel) => [
    { name: t('saving.quick.me'), bot: null },
    ...OPPONENTS.map((seat) => ({ name: nameOfBot(seat), bot })),
  ];

  function startFirstGame() {
    setCoachOn(true);
    // A newcomer moves first, and so is not faced with a game that has begun without him.
    const { id: title } = FIRST_TITLE;
    startGame({ title, seed: freshSeed(), options: firstGameOptions(title) }, entrants('novice'));
  }

  return (
    <Card heading={t('saving.quick.heading')} className={className}>
      <p className={styles.about}>{t('saving.quick.about', { count: OPPONENTS.length })}</p>
      <Segmented
        label={t('saving.quick.level')}
        hideLabel
        value={level}
        options={TABLE_LEVELS.map((value) => ({ value, label: t(`saving.quick.${value}`) }))}
        onChange={setLevel}
      />
      <div className={styles.titles}>
        {FULL_GAMES.map(({ id: title }) => (
          <Button
            key={title}
            look="primary"
            onClick={() => startGame({ title, seed: freshSeed() }, shuffled(entrants(level)))}
          >
            <Icon name="play" size={16} />
            {t('saving.quick.play', { title: titleName(t, title) })}
          </Button>
        ))}
      </div>
      <Button onClick={startFirstGame}>
        <Icon name="hint" size={16} />
        {t('saving.quick.first')}
      </Button>
    </Card>
  );
}
