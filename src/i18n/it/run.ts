import type { Topic } from '../messages.ts';

export const run: Topic<'run'> = {
  searching: 'Cerco la corsa migliore…',
  proved: 'Questa è la corsa migliore.',
  unproved:
    'Questa è la corsa migliore trovata. La ricerca si è fermata prima di poter dimostrare che non ce n’è una più ricca.',
  best: 'La corsa migliore rende {revenue, number, money}.',
  submit: 'Corri per {revenue, number, money}',
  submitInvalid: 'Corri',
  edit: 'Modifica le rotte',
  reset: 'Torna alla corsa migliore',
  withCar: '{train}+{car}',
  noRoute: 'Nessuna rotta',
  long: 'Da {from} a {to}, {count, number} fermate',
  pick: 'Traccia la rotta del treno {train}',
  drop: 'Cancella la rotta del treno {train}',
  otherTrack: 'Altri binari fino all’ultima fermata',
  hintStart: 'Scegli sulla mappa la prima fermata del treno {train}.',
  hintExtend: 'Scegli una fermata illuminata per allungare la rotta, o un suo capolinea per accorciarla.',
  car: 'Aggancia {car} a',
  unattached: 'Nessun treno',
  mail: 'Posta, pagata alla tesoreria',
  bonus: {
    destination: 'Destinazione +{amount, number, money}',
    sawmill: 'Segheria +{amount, number, money}',
    port: 'Porto +{amount, number, money}',
    other: 'Bonus +{amount, number, money}',
  },
};
