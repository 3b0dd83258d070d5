import { useStore } from '@nanostores/react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useSearchParams } from 'react-router';
import { apply, must } from '../../../engine/index.ts';
import { isSameMove } from '../../../guide/same-move.ts';
import type { Guide } from '../../../guide/room.ts';
import { Tour } from '../../../guide/walkthroughs/tour.ts';
import { everybody } from '../../../play/index.ts';
import { Table } from '../../table/Table.tsx';
import { IconButton, LinkButton } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { REPEATS } from '../../../ui/press-guard.ts';
import { OfTitle } from '../OfTitle.tsx';
import { NoPage } from '../../app/DeadEnds.tsx';
import { guidePath, LEARN, walkthroughPath } from '../paths.ts';
import { recordProgress } from '../progress.ts';
import { Terms } from '../Terms.tsx';
import { useLabels } from '../texts.ts';
import { Followed } from './Followed.tsx';
import { guidedSource } from './guided-source.ts';
import { Buttons, Card } from './Card.tsx';
import { CarryOn, NextMove } from './parts.tsx';
import { usePointerAt } from './pointer.ts';

const MS_PER_MOVE = 800;
/** While the walkthrough plays by itself, a finished step stays long enough to be read. */
const MS_PER_LETTER = 35;

function Walkthrough({ guide }: { guide: Guide }) {
  const labels = useLabels();
  const { id } = guide.title;
  const texts = must(guide.text.walkthrough);
  const last = texts.length - 1;
  const [address, setAddress] = useSearchParams();
  const [asked, setAsked] = useState(() =>
    Math.max(
      0,
      texts.findIndex((_, step) => String(step + 1) === address.get('step')),
    ),
  );
  const [mode, setMode] = useState<'read' | 'watch' | 'play'>(address.has('byHand') ? 'play' : 'read');
  const [note, setNote] = useState<{ moment: number; kind: 'offScript' | 'notHere' }>();
  const [{ tour, source }] = useState(() => {
    const made = new Tour(must(guide.walkthrough));
    const { match } = made;
    const move = Number(/^\d+$/.exec(address.get('move') ?? '')?.[0] ?? Infinity);
    made.seek(Math.min(made.startOf(asked) + move, made.endOf(asked)));
    const say = (kind: 'offScript' | 'notHere') => setNote({ moment: made.moment, kind });
    return {
      tour: made,
      source: guidedSource(match, {
        held: () => everybody(match.state),
        floor: 0,
        hidesBest: () => made.keepsOldRoutes,
        move([action], options) {
          const outcome = apply(match.game, must(action), options);
          if (!outcome.ok) return outcome.refusal;
          if (made.next && isSameMove(match.game, must(action), made.next)) made.seek(made.moment + 1);
          else say(made.next ? 'offScript' : 'notHere');
          return undefined;
        },
        onOther: () => say('notHere'),
      }),
    };
  });
  const { game } = useStore(source.snapshot);
  const { moment } = tour;
  const step = tour.stepNow(asked);
  const [heading, text] = must(texts[step]);
  const isOver = moment === tour.endOf(step);
  const finished = isOver && step === last;
  const before = useMemo(() => tour.match.history.positionAt(tour.startOf(step)), [tour, step]);
  const due = mode === 'play' && !isOver ? tour.next : undefined;
  const pointer = usePointerAt(game, due);

  function go(to: number, as = mode) {
    setAsked(to);
    setMode(as);
    tour.seek(as === 'read' ? tour.endOf(to) : tour.startOf(to));
  }

  // The address holds the very move, so that a reload goes on from it.
  const place = [
    `step=${String(step + 1)}`,
    !isOver && `move=${String(moment - tour.startOf(step))}`,
    mode === 'play' && 'byHand',
  ]
    .filter(Boolean)
    .join('&');
  const [opened] = useState(place);
  const keepPlace = useEffectEvent(() => {
    if (address.has('step') || place !== opened) setAddress(place, { replace: true });
  });
  useEffect(() => keepPlace(), [place]);

  const playOn = useEffectEvent(() => {
    if (!isOver) tour.seek(moment + 1);
    else if (finished) setMode('read');
    else go(step + 1);
  });
  useEffect(() => {
    if (mode !== 'watch') return;
    const timer = setTimeout(playOn, isOver ? MS_PER_LETTER * text.length : MS_PER_MOVE);
    return () => clearTimeout(timer);
  }, [mode, moment, isOver, text]);
  // Opening the last step is not getting through it.
  const [followed, setFollowed] = useState(false);
  if (step === last && !isOver && !followed) setFollowed(true);
  useEffect(() => {
    if (finished && followed) recordProgress(walkthroughPath(id), 1);
  }, [finished, followed, id]);
  const finish = () => recordProgress(walkthroughPath(id), 1);

  const tools = (
    <>
      <IconButton
        icon="back"
        label={labels.tour.previous}
        {...REPEATS}
        disabled={step === 0}
        onClick={() => go(step - 1)}
      />
      <IconButton
        icon={mode === 'watch' ? 'pause' : 'play'}
        label={mode === 'watch' ? labels.tour.pause : labels.tour.watch}
        onClick={() =>
          mode === 'watch' ? setMode('read') : isOver ? go(finished ? 0 : step, 'watch') : setMode('watch')
        }
      />
      <IconButton
        icon="forward"
        label={labels.tour.next}
        {...REPEATS}
        look={isOver && !finished ? 'primary' : 'quiet'}
        disabled={step === last}
        onClick={() => go(step + 1)}
      />
    </>
  );
  return (
    <Table
      source={source}
      lesson="open"
      pointer={due ? pointer : tour.placesIn(step).map((hex) => ({ hex }))}
      exit={{ to: guidePath(id, 'walkthrough'), label: labels.index.read }}
      aside={
        <Card
          scene={`${step} ${mode} ${note?.moment ?? ''}`}
          over={
            <>
              <span>{labels.tour.step(step + 1, texts.length)}</span>
              <label>
                <input
                  type="checkbox"
                  checked={mode === 'play'}
                  onChange={({ target }) => go(step, target.checked ? 'play' : 'read')}
                />
                {labels.tour.byHand}
              </label>
            </>
          }
          heading={heading}
          tools={tools}
        >
          {note?.moment === moment && (
            <Notice tone="warning">
              {note.kind === 'offScript' ? labels.tour.offScript : labels.practice.notHere}
            </Notice>
          )}
          {due && <NextMove action={due} onMake={() => tour.seek(moment + 1)} />}
          {finished && (
            <Buttons>
              <CarryOn match={tour.match} hero={tour.walkthrough.hero} look="primary" onLeave={finish} />
              <LinkButton to={LEARN} onClick={finish}>
                {labels.tour.finish}
              </LinkButton>
            </Buttons>
          )}
          <p>
            <Terms>{text}</Terms>
          </p>
          <Followed walkthrough={tour.walkthrough} game={game} before={before} />
        </Card>
      }
    />
  );
}

export const WalkthroughPage = () => (
  <OfTitle>{(guide) => (guide.walkthrough ? <Walkthrough guide={guide} /> : <NoPage />)}</OfTitle>
);
