import type { Topic } from '../messages.ts';

export const consequences: Topic<'consequences'> = {
  label: 'Che cosa ne segue',
  whose: '{corporation} ({player})',
  gets: '{player} incassa {amount, number, money} e arriva a {cash, number, money}.',
  price:
    '{corporation} passa da {from, number, money} a {to, number, money}{zone, select, yellow {, in zona gialla} orange {, in zona arancione} brown {, in zona marrone} other {}}.',
  samePrice: '{corporation} resta a {price, number, money}.',
  president: '{player} diventa presidente di {corporation}.',
  samePresident: '{player} resta presidente.',
  float: '{corporation} fa float.',
  phase: 'Inizia la fase {phase}.',
  terms:
    'Tessere {color, select, green {verdi} brown {marroni} gray {grigie} other {gialle}}, limite di {major, number} treni, {rounds, plural, one {un round operativo} other {# round operativi}} per serie.',
  rust: 'Arrugginiscono i treni {trains} di {losses}.',
  loss: '{corporation}{count, plural, one {} other {\u00a0×#}}',
  close: 'In chiusura: {companies}.',
  discard: '{corporation} deve scartare fino al limite.',
  end: 'Avvicina la fine della partita. {cause}',
  forced: '{corporation} dovrà comprare un treno da {price, number, money}',
  means: {
    treasury: '{purchase}, con la sua tesoreria.',
    president: '{purchase}, di cui {amount, number, money} a carico di {player}.',
    shares: '{purchase}: a {player} mancano {shortfall, number, money}, e dovrebbe vendere azioni.',
    bankruptcy: '{purchase}: a {player} mancano {shortfall, number, money}, e rischia la bancarotta.',
  },
  risk: 'Così resta un treno che non puoi pagare',
  standing: 'Un treno che non puoi ancora pagare',
  basis: {
    stock: 'Se il round finisse ora e nessuno comprasse altri treni.',
    other: 'Allo stato attuale, senza altre entrate e senza altri treni comprati.',
  },
  removal: 'Un’azione di {corporation} esce dal gioco.',
  removalInstead: 'Questa azione di {corporation} esce dal gioco, e tu non ricevi nulla.',
  tags: { float: 'Fa float', president: 'Presidenza', removal: 'Ne toglie una', nothing: 'Non ricevi nulla' },
  dividend: {
    who: 'Chi riceve quanto',
    treasury: 'Tesoreria',
    payout: 'Tutto',
    half: 'Metà',
    withhold: 'Trattieni',
    price: 'Prezzo, ora {price, number, money}',
  },
  prospect: {
    searching: 'Cerco la corsa migliore…',
    now: 'Corsa migliore ora: {revenue, number, money}',
    after: 'Corsa migliore: {from, number, money} → {to, number, money}',
    same: 'Corsa migliore: sempre {to, number, money}',
    gain: 'corsa {revenue, number, money}',
    borrowed: '{text}, con un treno {train} nuovo',
    unproved: '{text}, o di più',
  },
  confirm: {
    sale: 'Vendi {shares, number} {corporation} per {total, number, money}',
    anyway: 'Procedi comunque',
    station: 'Piazzala a {hex}',
  },
};
