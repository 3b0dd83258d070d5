import { useTranslations } from 'use-intl';
import type { Choice } from '../../../engine/index.ts';
import { Button } from '../../ui/Button.tsx';
import { useDesk, useWords } from '../context.ts';
import { Group, Row } from './Layout.tsx';

// What is lit on the map is offered here too, for a thumb or a keyboard.

export function Cities({ choice }: { choice: Choice<'place-station'> }) {
  const t = useTranslations('panel.station');
  const words = useWords();
  const { choose } = useDesk();
  const { cities, cost } = choice;
  return (
    <Group heading={t(cost > 0 ? 'heading' : 'free', { corporation: words.party(choice.corporation), cost })}>
      <Row>
        {cities.map(({ hex, city }) => (
          <Button key={`${hex}/${city}`} onClick={() => choose(choice, { hex, city })}>
            {cities.some((other) => other.hex === hex && other.city !== city)
              ? t('city', { hex: words.hex(hex), city: city + 1 })
              : words.hex(hex)}
          </Button>
        ))}
      </Row>
    </Group>
  );
}

export function Hexes({ choice }: { choice: Choice<'mark-hex'> }) {
  const t = useTranslations('panel.mark');
  const words = useWords();
  const { choose } = useDesk();
  return (
    <Group heading={t('heading')}>
      <Row>
        {choice.hexes.map((hex) => (
          <Button key={hex} onClick={() => choose(choice, { hex })}>
            {words.hex(hex)}
          </Button>
        ))}
      </Row>
    </Group>
  );
}
