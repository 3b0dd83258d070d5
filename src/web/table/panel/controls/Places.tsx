import { useTranslations } from 'use-intl';
import { formatWaypoint, type Choice, type CityRef } from '../../../../engine/index.ts';
import { about } from '../../../../ui/pointing.ts';
import { actionOf } from '../../choices.ts';
import { useDesk, useGame, useWords } from '../../context.ts';
import type { Intent } from '../../desk.ts';
import { useProspect } from '../../run/prospects.ts';
import { Group, Offer, Row } from './Layout.tsx';
import { makes } from '../pointing.ts';

// What is lit on the map is offered here too, for a thumb or a keyboard.

type Placing = Choice<'place-station'>;

const isIntended = (intent: Intent | undefined, { hex, city }: CityRef): boolean =>
  intent?.action.type === 'place-station' && intent.action.hex === hex && intent.action.city === city;

/** A city is first considered, and picking it again places the station. */
export function usePickCity(): (choice: Placing, city: CityRef) => void {
  const { intent, weigh, confirm } = useDesk();
  return (choice, { hex, city }) =>
    isIntended(intent, { hex, city }) && intent?.risks.length === 0 ? confirm() : weigh(choice, { hex, city });
}

function City({ choice, place }: { choice: Placing; place: CityRef }) {
  const t = useTranslations();
  const words = useWords();
  const { intent, prospects } = useDesk();
  const pickCity = usePickCity();
  const { hex, city } = place;
  const prospect = useProspect(useGame(), prospects && actionOf(choice, { hex, city }));
  const hasTwin = choice.cities.some((other) => other.hex === hex && other.city !== city);
  return (
    <Offer
      title={hasTwin ? t('panel.station.city', { hex: words.hex(hex), city: city + 1 }) : words.hex(hex)}
      details={[prospects && (prospect ? t('consequences.prospect.gain', { revenue: prospect.run.revenue }) : '…')]}
      aria-pressed={isIntended(intent, place)}
      {...makes('place-station', formatWaypoint(hex, city))}
      {...about({ hex })}
      onClick={() => pickCity(choice, place)}
    />
  );
}

export function Cities({ choice }: { choice: Placing }) {
  const t = useTranslations('panel.station');
  const words = useWords();
  const { cities, cost } = choice;
  return (
    <Group heading={t(cost > 0 ? 'heading' : 'free', { corporation: words.party(choice.corporation), cost })}>
      <Row>
        {cities.map((place) => (
          <City key={formatWaypoint(place.hex, place.city)} choice={choice} place={place} />
        ))}
      </Row>
    </Group>
  );
}
