import { useMemo, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { charterOf, layOut, stationsOf } from '../../../engine/index.ts';
import type { Game, HexId, Layout, Run, Title } from '../../../engine/index.ts';
import { wordsFor } from '../../../i18n/words.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { REPEATS } from '../../../ui/press-guard.ts';
import { useLanguage } from '../../app/language.ts';
import { MapView, StationMarker } from '../../board/index.ts';
import { useAnswer } from '../../table/run/answer.ts';
import { findBestRun } from '../../table/run/finder.ts';
import shared from '../companion.module.css';
import styles from './BestRun.module.css';
import type { Bench } from './bench.ts';
import { trainsOf } from './edits.ts';
import { HexEditor } from './HexEditor.tsx';
import { emptyLayout } from './notation.ts';
import { RouteList, Runner } from './Runner.tsx';

interface Props {
  readonly title: Title;
  readonly layout: Layout;
  readonly onChange: (layout: Layout) => void;
  /** The game that asks. It decides who runs, with which trains and privates, and in which phase. */
  readonly asker?: { readonly game: Game; readonly onRun: (run: Run) => void };
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** A map that can be set up freely, with the best run on it. It fills its parent. */
export function Workbench({ title, layout, onChange, asker, actions, children }: Props) {
  const t = useTranslations('companion.bestRun');
  const language = useLanguage();
  const companies = asker?.game.companies;
  const game = useMemo(() => ({ ...layOut(title, layout), companies: companies ?? [] }), [title, layout, companies]);
  const words = useMemo(() => wordsFor(game, language), [game, language]);
  const [chosen, choose] = useState<HexId>();
  const [past, setPast] = useState<readonly Layout[]>([]);

  const charter = charterOf(game, layout.corporation);
  const stations = stationsOf(game, charter.id).map(({ hex }) => hex.id);
  const lack = stations.length === 0 ? 'noStation' : trainsOf(layout).length === 0 ? 'noTrain' : undefined;
  const run = useAnswer(useMemo(() => (lack ? undefined : () => findBestRun(game)), [game, lack]));

  function change(next: Layout) {
    setPast([...past, layout]);
    onChange(next);
  }
  function undo() {
    setPast(past.slice(0, -1));
    onChange(past.at(-1) ?? layout);
  }
  const bench: Bench = { title, layout, game, words, change };
  const hex = title.map.findHex(chosen ?? '');
  return (
    <div className={styles.bench}>
      <div className={styles.map}>
        <MapView
          game={game}
          routes={run?.routes}
          focus={{ key: charter.id, hexes: [charter.home.hex, ...stations] }}
          onInspect={choose}
          inspected={chosen}
        />
      </div>
      <div className={styles.answer}>
        <StationMarker charter={charter} size={34} />
        <p role="status">
          {run && <strong data-revenue>{words.money(run.revenue)}</strong>}
          {lack
            ? t(lack, { corporation: words.corporation(charter.id) })
            : words.t(`run.${!run ? 'searching' : run.proved ? 'proved' : 'unproved'}`)}
        </p>
        {asker && run && (
          <Button look="primary" onClick={() => asker.onRun(run)}>
            {t('use')}
          </Button>
        )}
        <IconButton
          icon="undo"
          label={words.t('table.undo')}
          disabled={past.length === 0}
          {...REPEATS}
          onClick={undo}
        />
      </div>
      <div key={chosen} className={`${styles.panel} ${shared.stack}`}>
        {hex ? (
          <HexEditor {...bench} hex={hex} onDone={() => choose(undefined)} />
        ) : (
          <>
            {children}
            {!asker && <Runner {...bench} />}
            {run && <RouteList {...bench} run={run} />}
            <p className={shared.note}>{t('hint')}</p>
            <div className={shared.line}>
              {actions}
              <Button small onClick={() => change(emptyLayout(title))}>
                {t('clear')}
              </Button>
            </div>
          </>
        )}
      </div>
    </div>
  );
}
