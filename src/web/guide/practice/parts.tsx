import { useNavigate } from 'react-router';
import { itemise, operating, type Action, type PlayerId } from '../../../engine/index.ts';
import { wordMove } from '../../../i18n/advise.ts';
import { faresOf } from '../../../i18n/workings/fares.ts';
import type { Match } from '../../../play/index.ts';
import { admitGame } from '../../local/admit.ts';
import { useViewpoint, useWords } from '../../table/context.ts';
import { Button, type ButtonProps } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { setCoachOn } from '../coach-setting.ts';
import { useLabels } from '../texts.ts';
import styles from './Practice.module.css';

/** The move that the pointer is on, in words, for those who cannot see the pointer or would rather not follow it. */
export function NextMove({ action, byHand, onMake }: { action: Action; byHand?: boolean; onMake: () => void }) {
  const { practice } = useLabels();
  const words = useWords();
  const { game } = useViewpoint().real.snapshot;
  return (
    <div className={styles.next}>
      <p role="status" aria-label={practice.nextMove}>
        <strong>{words.party(action.by)}:</strong> {wordMove(words, game, action)}
        {byHand &&
          action.type === 'run' &&
          action.routes.map((route) => (
            <small key={route.train}>
              <strong>{operating(game).trains.find(({ id }) => id === route.train)?.name}:</strong>{' '}
              {faresOf(words, game, itemise(game, operating(game), route, []), undefined).join(' + ')}
            </small>
          ))}
      </p>
      <Button small onClick={onMake}>
        {practice.makeIt}
      </Button>
    </div>
  );
}

type CarryOnProps = ButtonProps & { match: Match; hero: PlayerId; onLeave?: () => void };

/** Turns the position into a stored game, with bots in the other seats and the coach at hand. */
export function CarryOn({ match, hero, onLeave, ...looks }: CarryOnProps) {
  const { practice } = useLabels();
  const navigate = useNavigate();
  function carryOn() {
    onLeave?.();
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
