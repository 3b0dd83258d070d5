import { must, type StepName } from '../../../engine/index.ts';
import type { Texts } from '../../../guide/text/index.ts';
import type { Advice } from '../../../guide/text/shape.ts';
import { warningsFor, type Warning } from '../../../guide/warnings.ts';
import type { Words } from '../../../i18n/words.ts';
import { useDesk, useSnapshot, useViewpoint, useWords } from '../../table/context.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { setCoachOn } from '../coach-setting.ts';
import { Terms } from '../Terms.tsx';
import { useCompanion, useText } from '../texts.ts';
import { Card } from './Card.tsx';

const MOST_WARNINGS = 2;

function say(warning: Warning, text: Texts['coach']['warnings'], { party, money }: Words): string {
  switch (warning.kind) {
    case 'no-train':
      return text.noTrain(party(warning.corporation));
    case 'rust':
      return text.rust(party(warning.corporation), warning.by, warning.ahead);
    case 'dump':
    case 'unfloated':
      return text[warning.kind](party(warning.corporation));
    case 'tied-up':
      return text.tiedUp(money(warning.free));
    case 'bank':
      return text.bank(money(warning.cash));
    case 'last-rounds':
      return text.lastRounds;
  }
}

/** Speaks only when it is the reader's turn, so that it does not flicker while the bots play. */
export function CoachCard() {
  const text = useText('coach');
  const words = useWords();
  const { game } = useViewpoint();
  const { coach } = useCompanion(game.setup.title);
  const { decision } = useDesk();
  const { movesFor } = useSnapshot();
  if (!decision || !movesFor.includes(decision.awaited)) return null;

  const { step, awaited } = decision;
  const advice: Partial<Record<StepName, Advice>> = { ...text.steps, ...coach(game) };
  const [purpose, watch] = must(advice[step]);
  return (
    <Card
      scene={step}
      over={words.t(`steps.${step}.name`)}
      heading={words.t('learn.coach')}
      tools={<IconButton icon="close" label={text.switchOff} onClick={() => setCoachOn(false)} />}
    >
      {warningsFor(game, awaited)
        .slice(0, MOST_WARNINGS)
        .map((warning) => say(warning, text.warnings, words))
        .map((sentence) => (
          <Notice key={sentence} tone="warning">
            <span>
              <Terms>{sentence}</Terms>
            </span>
          </Notice>
        ))}
      <p>
        <Terms>{purpose}</Terms>
      </p>
      <p>
        <strong>{text.watch}:</strong> <Terms>{watch}</Terms>
      </p>
    </Card>
  );
}
