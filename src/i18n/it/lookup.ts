import type { Topic } from '../messages.ts';

export const lookup: Topic<'lookup'> = {
  player: 'Giocatore',
  corporation: 'Compagnia',
  order: 'Ordine',
  par: 'Emissione',
  runs: 'Corse passate',
  liquidity: 'Liquidità',
  sheetKey:
    'Un’intestazione ordina per la sua colonna. ★ indica il presidente. La liquidità è data dai soldi liberi più tutto ciò che il giocatore potrebbe vendere ora in un round azionario.',
  end: {
    heading: 'Quanto manca alla fine',
    bank: 'Restano {left, number, money} su {total, number, money}',
    pace: 'Nell’ultimo round operativo la banca ha pagato {paid, number, money} per le corse. A questo ritmo, senza acquisti né vendite, si esaurisce in {rounds, plural, one {# round} other {# round}}.',
    noPace: 'La partita finisce quando la banca si esaurisce. Finora nessun round operativo completo vi ha attinto.',
    market:
      '{corporation} è a {steps, plural, one {# casella} other {# caselle}} da {price, number, money}, la quotazione che fa finire la partita.',
  },
  options: {
    heading: 'Opzioni',
    cash: 'Soldi iniziali',
    limit: 'Limite di certificati',
    seed: 'Seme',
    on: 'Sì',
    off: 'No',
  },
};
