import { useSyncExternalStore } from 'react';
import { useTranslations } from 'use-intl';
import { awaitedPlayer } from '../../../engine/play.ts';
import { holdsPlay, type Pacing, type Snapshot } from '../../../play/index.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { useSend } from '../time/send.ts';
import { Strip } from '../time/Strip.tsx';

/** The bot that the game waits for, if it is one. */
function botAtWork({ game, seats, proposals }: Snapshot) {
  if (game.ending) return undefined;
  const asked = proposals.filter(holdsPlay).flatMap(({ waitingFor }) => waitingFor);
  return (asked.length > 0 ? asked : [awaitedPlayer(game)]).find((player) => seats[player]?.bot);
}

/** Follows the bots, or a run-out, for as long as they are at work. */
export function BotStrip() {
  const t = useTranslations('time.runOut');
  const { source, snapshot } = useViewpoint().real;
  const { send, trouble } = useSend();
  if (!snapshot.runningOut) return source.pacing && <Paced pacing={source.pacing} bot={botAtWork(snapshot)} />;
  const stop = snapshot.held.length > 0 && (
    <Button small onClick={() => void send({ type: 'stop-run-out' })}>
      {t('stop')}
    </Button>
  );
  return <Strip icon="skip" tone="info" heading={t('running')} tools={stop} trouble={trouble} />;
}

function Paced({ pacing, bot }: { pacing: Pacing; bot: number | undefined }) {
  const t = useTranslations('seats.bots');
  const { party } = useWords();
  const { pace, paused, stuck } = useSyncExternalStore(pacing.subscribe, pacing.status, pacing.status);
  if (stuck) {
    const retry = (
      <Button small onClick={() => pacing.pause(false)}>
        {t('retry')}
      </Button>
    );
    return (
      <Strip icon="warning" tone="warning" heading={t('stuck')} tools={retry}>
        <p>{t('stuckText')}</p>
      </Strip>
    );
  }
  if (bot === undefined) return null;
  const tools = (
    <>
      <IconButton
        icon={paused ? 'play' : 'pause'}
        label={t(paused ? 'resume' : 'pause')}
        onClick={() => pacing.pause(!paused)}
      />
      {pace !== 'instant' && (
        <Button small onClick={pacing.skip}>
          {t('skip')}
        </Button>
      )}
    </>
  );
  return (
    <Strip
      icon="bot"
      label={t('label')}
      heading={paused ? t('paused') : t('thinking', { player: party(bot) })}
      tools={tools}
    />
  );
}
