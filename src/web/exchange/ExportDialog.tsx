import { useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { formatCsv } from '../../analysis/csv.ts';
import { isPhysical, must } from '../../engine/index.ts';
import { ledgerCsv } from '../../i18n/ledger-csv.ts';
import { explainDeparture, transcriptOf } from '../../i18n/transcript.ts';
import { exportRecord, formatRecord, type Exported, type Save } from '../../records/index.ts';
import { MapPicture } from '../board/index.ts';
import { download, downloadFile, fileNameOf } from '../download.ts';
import { useGame, useWords } from '../table/context.ts';
import type { Sheet } from '../table/views/sheets.ts';
import { useSheets } from '../table/views/Spreadsheet.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { loadRecord } from '../titles/record.ts';
import styles from './Exchange.module.css';
import { pngOf, svgOf } from './map-image.ts';

const KINDS = ['site', 'save', 'log', 'ledger', 'sheet', 'svg', 'png'] as const;
const OF_THE_MAP: readonly string[] = ['site', 'svg', 'png'];

/** One table under the other, each under its heading. */
const sheetCsv = (sheets: readonly Sheet[]): string =>
  formatCsv(
    sheets.flatMap(({ heading, columns, rows }) => [
      [heading],
      columns,
      ...rows.map(({ cells }) => cells.map(({ value }) => value)),
      [],
    ]),
  );

export default function ExportDialog({ save, onClose }: { save: Save; onClose: () => void }) {
  const t = useTranslations();
  const words = useWords();
  const game = useGame();
  const sheets = useSheets();
  const preview = useRef<HTMLDivElement>(null);
  const [cut, setCut] = useState<Exported>();
  const [failed, setFailed] = useState(false);

  const physical = isPhysical(save);
  const give = (ending: string, content: Blob) => downloadFile(fileNameOf(save) + ending, content);
  const giveText = (ending: string, type: string, text: string) => give(ending, new Blob([text], { type }));
  const giveRecord = ({ record }: Exported) => giveText('-18xx.json', 'application/json', formatRecord(record));
  const map = () => must(preview.current?.querySelector('svg') ?? undefined);

  async function make(kind: (typeof KINDS)[number]): Promise<void> {
    switch (kind) {
      case 'site': {
        await loadRecord(save.setup.title);
        const exported = exportRecord(save);
        if (exported.departure) setCut(exported);
        else giveRecord(exported);
        break;
      }
      case 'save':
        download(save);
        break;
      case 'log':
        giveText('-log.txt', 'text/plain', transcriptOf(save, words));
        break;
      case 'ledger':
        giveText('-ledger.csv', 'text/csv', ledgerCsv(save, words.language));
        break;
      case 'sheet':
        giveText('-sheet.csv', 'text/csv', sheetCsv(sheets));
        break;
      case 'svg':
        give('-map.svg', svgOf(map()));
        break;
      case 'png':
        give('-map.png', await pngOf(map()));
    }
  }

  const fail = (error: unknown) => {
    console.error(error);
    setFailed(true);
  };
  return (
    <Dialog wide heading={t('exchange.out.heading')} dismiss={t('common.close')} onDismiss={onClose}>
      {failed && <Notice tone="danger">{t('exchange.out.failed')}</Notice>}
      {cut?.departure && (
        <Notice
          tone="danger"
          heading={t('exchange.out.departureHeading')}
          actions={<Button onClick={() => giveRecord(cut)}>{t('exchange.out.partial')}</Button>}
        >
          {explainDeparture(cut.departure, words)}
        </Notice>
      )}
      <div className={styles.kinds}>
        {KINDS.filter((kind) => !physical || !OF_THE_MAP.includes(kind)).map((kind) => (
          <button key={kind} type="button" onClick={() => void make(kind).catch(fail)}>
            <Icon name="download" />
            <strong>{t(`exchange.out.${kind}.name`)}</strong>
            <span>{t(`exchange.out.${kind}.about`)}</span>
          </button>
        ))}
      </div>
      {physical ? (
        <Notice tone="info">{t('files.noMap')}</Notice>
      ) : (
        <div ref={preview} className={styles.preview}>
          <MapPicture game={game} label={t('exchange.out.map')} />
        </div>
      )}
    </Dialog>
  );
}
