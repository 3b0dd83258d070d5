import { awaitedPlayer } from '../../../engine/index.ts';
import { useStore } from '@nanostores/react';
import { useTranslations } from 'use-intl';
import type { Words } from '../../../i18n/words.ts';
import { holdsPlay, proposalOf, type History, type Pacing, type Snapshot } from '../../../play/index.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { useSend } from '../time/send.ts';
import { Strip } from '../time/Strip.tsx';
import { tellMove } from '../time/told.ts';

/** The bot that the game waits for, if it is one. */
function botAtWork({ game, seats, proposals }: Snapshot) {
  if (game.ending) return undefined;
  const asked = proposals.filter(holdsPlay).flatMap(({ waitingFor }) => waitingFor);
  return (asked.length > 0 ? asked : [awaitedPlayer(game)]).find((player) => seats[player]?.bot);
}

/** The latest move that is worth a line, so that the bots can be followed without the log. */
function latestNews(history: History, words: Words): string | undefined {
  const moment = history.moves.findLastIndex(
    ({ action, automatic }) =>
      !automatic && (action.type !== 'pass' || action.step === 'stock' || action.step === 'auction'),
  );
  return moment < 0 ? undefined : tellMove(history, moment, words);
}

/** Follows the bots, or a run-out, for as long as they are at work. */
export function BotStrip() {
  const t = useTranslations();
  const { source, snapshot } = useViewpoint().real;
  const { send, trouble } = useSend();
  const wait = proposalOf(snapshot, 'wait');
  if (wait) {
    const playOn = () => {
      source.pacing?.pause(false);
      void send({ type: 'answer', proposal: wait.id, player: wait.by, agree: true });
    };
    const resume = snapshot.held.length > 0 && (
      <Button small onClick={playOn}>
        {t('seats.bots.resume')}
      </Button>
    );
    return <Strip icon="pause" tone="info" heading={t('seats.bots.waiting')} actions={resume} trouble={trouble} />;
  }
  if (!snapshot.runningOut) return source.pacing && <Paced pacing={source.pacing} bot={botAtWork(snapshot)} />;
  const stop = snapshot.held.length > 0 && (
    <Button small onClick={() => void send({ type: 'stop-run-out' })}>
      {t('time.runOut.stop')}
    </Button>
  );
  return <Strip icon="skip" tone="info" heading={t('time.runOut.running')} tools={stop} trouble={trouble} />;
}

function Paced({ pacing, bot }: { pacing: Pacing; bot: number | undefined }) {
  const t = useTranslations('seats.bots');
  const words = useWords();
  const { history } = useViewpoint().real.snapshot;
  const { pace, paused, stuck } = useStore(pacing.status);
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
      heading={paused ? t('paused') : (latestNews(history, words) ?? t('thinking', { player: words.party(bot) }))}
      tools={tools}
    />
  );
}
