import { use } from 'react';
import { useTranslations } from 'use-intl';
import { isUntouched, type Choice, type PhysicalActionType } from '../../engine/index.ts';
import { say } from '../../i18n/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useDesk, useGame, useWords } from '../table/context.ts';
import { AmountForm } from '../table/panel/controls/AmountForm.tsx';
import { Buttons, Group, Hint } from '../table/panel/controls/Layout.tsx';
import { makes } from '../table/panel/pointing.ts';
import styles from './Banker.module.css';
import { OpenDialogContext } from './dialogs.ts';

/** The control for a choice that only a real board brings, where the turn's sheet does not take it. */
export function BoardControl({ choice }: { choice: Choice<PhysicalActionType> }) {
  const t = useTranslations();
  const { party } = useWords();
  const { choose, choices } = useDesk();
  switch (choice.type) {
    case 'answer':
      return (
        <Group heading={say(t, `banker.questions.${choice.step}`, { corporation: party(choice.by) })}>
          <Buttons>
            {[false, true].map((yes) => (
              <Button
                key={String(yes)}
                {...makes('answer', String(yes))}
                onClick={() => choose(choice, { step: choice.step, yes })}
              >
                {t(yes ? 'banker.yes' : 'banker.no')}
              </Button>
            ))}
          </Buttons>
        </Group>
      );
    case 'pay-track':
      return (
        <AmountForm
          label={t('banker.trackCost')}
          range={{ min: 0, max: choice.max }}
          submit={t('banker.pay')}
          move={['pay-track']}
          onSubmit={(cost) => choose(choice, { cost })}
        />
      );
    case 'use-private':
      return (
        <>
          <Hint>{t('banker.used.about')}</Hint>
          <Buttons>
            {[false, true].map((closes) => (
              <Button
                key={String(closes)}
                {...makes('use-private', String(closes))}
                onClick={() => choose(choice, { closes })}
              >
                {t(closes ? 'banker.used.closes' : 'banker.used.stays')}
              </Button>
            ))}
          </Buttons>
        </>
      );
    case 'correct':
      // Each player at this screen has the choice, and they share the buttons.
      return choice === choices.find(({ type }) => type === 'correct') && <Openers />;
    case 'pay-station':
    case 'declare-run':
      return null;
  }
}

function Openers() {
  const t = useTranslations('banker');
  const open = use(OpenDialogContext);
  return (
    <div className={styles.chips}>
      {isUntouched(useGame()) && (
        <Button small onClick={() => open?.('position')}>
          {t('position.open')}
        </Button>
      )}
      <Button small onClick={() => open?.('correct')}>
        <Icon name="edit" size={16} />
        {t('correct.open')}
      </Button>
    </div>
  );
}
