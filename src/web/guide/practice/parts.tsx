import { useNavigate } from 'react-router';
import type { Action, PlayerId } from '../../../engine/index.ts';
import { wordMove } from '../../../i18n/advise.ts';
import type { Match } from '../../../play/index.ts';
import { admitGame } from '../../local/admit.ts';
import { useViewpoint, useWords } from '../../table/context.ts';
import { Button, type ButtonProps } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { setCoachOn } from '../coach-setting.ts';
import { useLabels } from '../texts.ts';
import styles from './Practice.module.css';

/** The move that the pointer is on, in words, for those who cannot see the pointer or would rather not follow it. */
export function NextMove({ action, onMake }: { action: Action; onMake: () => void }) {
  const { practice } = useLabels();
  const words = useWords();
  const { game } = useViewpoint().real.snapshot;
  return (
    <div className={styles.next}>
      <p role="status" aria-label={practice.nextMove}>
        <strong>{words.party(action.by)}:</strong> {wordMove(words, game, action)}
      </p>
      <Button small onClick={onMake}>
        {practice.makeIt}
      </Button>
    </div>
  );
}

/** Turns the position into a stored game, with bots in the other seats and the coach at hand. */
export function CarryOn({ match, hero, ...looks }: { match: Match; hero: PlayerId } & ButtonProps) {
  const { practice } = useLabels();
  const navigate = useNavigate();
  function carryOn() {
    setCoachOn(true);
    const bots = match.game.players.map(({ id }) => (id === hero ? null : 'novice'));
    void navigate(admitGame(match.toSave(), { bots }));
  }
  return (
    <Button onClick={carryOn} {...looks}>
      <Icon name="bot" size={16} />
      {practice.carryOn}
    </Button>
  );
}
