import { ChipsStrip } from '../../companion/index.ts';
import { useViewpoint } from '../context.ts';
import { OrderStrips } from '../orders/OrderStrips.tsx';
import { BotStrip } from '../seats/BotStrip.tsx';
import { Requests } from '../seats/Requests.tsx';
import { AmendStrip } from './AmendStrip.tsx';
import { SandboxStrip } from './SandboxStrip.tsx';
import styles from './Strip.module.css';

/** Whatever is going on beside the decision. Mostly that is nothing. */
export function Proceedings() {
  const { trial, live } = useViewpoint();
  return (
    <>
      <div aria-live="polite" className={styles.pile}>
        <Requests />
        {!trial && live && <OrderStrips />}
      </div>
      {!trial && <BotStrip />}
      <ChipsStrip />
      {trial?.purpose === 'try' && <SandboxStrip sandbox={trial.sandbox} />}
      {trial?.purpose === 'amend' && <AmendStrip sandbox={trial.sandbox} />}
    </>
  );
}
