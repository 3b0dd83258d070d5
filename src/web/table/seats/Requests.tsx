import { useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Words } from '../../../i18n/words.ts';
import { answersFor, followLine, otherLine, type History, type Proposal } from '../../../play/index.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { Changes } from '../time/Changes.tsx';
import { useClosingWords } from '../time/closing-words.ts';
import { Differences } from '../time/Differences.tsx';
import { useSend } from '../time/send.ts';
import { Strip } from '../time/Strip.tsx';
import { tellMove } from '../time/told.ts';

/** Deals and skipped players take the panel's place instead, and waiting bots have their own strip. */
type Request = Exclude<Proposal, { kind: 'deal' | 'skip' | 'wait' }>;

const isRequest = (proposal: Proposal): proposal is Request => !['deal', 'skip', 'wait'].includes(proposal.kind);

function termsOf(request: Exclude<Request, { kind: 'close' }>, history: History, words: Words): string {
  const { t } = words;
  const player = words.party(request.by);
  switch (request.kind) {
    case 'undo': {
      const move = tellMove(history, request.to, words);
      return t('seats.request.undo', { player, count: history.length - request.to, move });
    }
    case 'amend':
      return t('seats.request.amend', { player, move: tellMove(history, request.moment, words) });
    case 'restore':
      return t('seats.request.restore', { player, moment: otherLine(history, request.line)?.parting ?? 0 });
    case 'help':
      return t('seats.request.help', {
        player,
        routes: String(request.help.routes),
        hints: String(request.help.hints),
      });
    default:
      return t(`seats.request.${request.kind}`, { player });
  }
}

/** What players have asked of the table. It blocks nothing, so that the game can be studied before an answer. */
export function Requests() {
  const t = useTranslations();
  const { party } = useWords();
  const { proposals, declined, held, seats } = useViewpoint().real.snapshot;
  const [dismissed, dismiss] = useState<number>();
  const refusal = declined && held.includes(declined.proposal.by) && declined.proposal.id !== dismissed && declined;
  return (
    <>
      {proposals.map((each) => isRequest(each) && <RequestStrip key={each.id} request={each} />)}
      {refusal && refusal.proposal.kind !== 'deal' && (
        <Strip
          icon="info"
          heading={t('seats.request.declined', { player: party(refusal.by) })}
          tools={<IconButton icon="close" label={t('common.close')} onClick={() => dismiss(refusal.proposal.id)} />}
        >
          {seats[refusal.by]?.bot && <p>{t('seats.request.unsettled')}</p>}
        </Strip>
      )}
    </>
  );
}

function RequestStrip({ request }: { request: Request }) {
  const t = useTranslations();
  const words = useWords();
  const { real, trial, goTo } = useViewpoint();
  const { snapshot } = real;
  const { send, trouble } = useSend();
  const { proposed } = useClosingWords();
  const [comparing, compare] = useState(false);
  const { id: proposal, by, waitingFor } = request;
  const [player] = answersFor(snapshot, snapshot.held, request);
  const heading =
    player === undefined
      ? t('seats.request.waiting', { players: words.list(waitingFor.map(words.party)) })
      : t('seats.request.heading', { player: words.party(player) });
  const actions = (
    <>
      {player !== undefined &&
        [false, true].map((agree) => (
          <Button
            key={String(agree)}
            small
            look={agree ? 'primary' : 'plain'}
            onClick={() => void send({ type: 'answer', proposal, player, agree })}
          >
            {t(agree ? 'seats.request.agree' : 'seats.request.decline')}
          </Button>
        ))}
      {request.kind === 'undo' && !trial && (
        <Button small onClick={() => goTo(request.to)}>
          {t('seats.request.showMoment')}
        </Button>
      )}
      {(request.kind === 'amend' || request.kind === 'restore') && (
        <Button small onClick={() => compare(true)}>
          {t('seats.request.showDifferences')}
        </Button>
      )}
      {player === undefined && [...snapshot.held, ...snapshot.movesFor].includes(by) && (
        <Button small onClick={() => void send({ type: 'withdraw', proposal })}>
          {t('seats.request.withdraw')}
        </Button>
      )}
    </>
  );
  return (
    <Strip icon="help" tone={player === undefined ? 'plain' : 'warning'} {...{ heading, actions, trouble }}>
      <p>
        {request.kind === 'close'
          ? proposed(request.closing, words.party(by))
          : termsOf(request, snapshot.history, words)}
      </p>
      {comparing && (
        <Dialog
          wide
          heading={t('time.differences.heading')}
          dismiss={t('common.close')}
          onDismiss={() => compare(false)}
        >
          {request.kind === 'amend' && <Differences moment={request.moment} actions={request.actions} />}
          {request.kind === 'restore' && <LineChanges line={request.line} />}
        </Dialog>
      )}
    </Strip>
  );
}

function LineChanges({ line }: { line: number }) {
  const t = useTranslations('time.lines');
  const { snapshot } = useViewpoint().real;
  const followed = useMemo(() => followLine(snapshot.history, line), [snapshot, line]);
  return followed && 'game' in followed && <Changes to={followed.game} label={t('then')} />;
}
