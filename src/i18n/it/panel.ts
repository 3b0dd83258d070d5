import type { Topic } from '../messages.ts';

export const panel: Topic<'panel'> = {
  label: 'La tua mossa', actingFor: '{corporation} · {player}', freeCash: '{amount, number, money} liberi', tokens: '{count, plural, one {# gettone} other {# gettoni}}',
  collapse: 'Nascondi le scelte', expand: 'Mostra le scelte', endTurn: 'Termina il turno', contest: 'Rilancia, oppure passa e ritirati.',
  fault: 'Un difetto di Binario ha impedito questa mossa. Scarica la partita per segnalarlo.', declined: '{player} non ha accettato.',
  range: 'da {min, number, money} a {max, number, money}', less: 'Meno', more: 'Più', least: 'Min', most: 'Max', wholeDollars: 'Inserisci un numero intero di dollari.',
  bid: { heading: 'Offerta', amount: 'Offerta per {company}', submit: 'Offri', pick: '{company}, da {min, number, money}' },
  company: {
    heading: 'Compra una privata', buy: 'Compra {company} per {price, number, money}', acquire: 'Acquisisci {company} da {seller}', pick: '{company} di {seller}',
    amount: 'Prezzo di {company}, pagato a {seller}', submit: 'Compra',
  },
  par: {
    heading: 'Avvia una compagnia', pick: 'Avvia {corporation}', prices: 'Prezzo di emissione di {corporation}', cost: 'paghi {cost, number, money}',
    label: 'Avvia {corporation} a {price, number, money}, pagando {cost, number, money}',
  },
  buy: {
    heading: 'Compra un’azione', take: 'Prendi un’azione', source: '{from, select, ipo {IPO} treasury {Tesoreria} other {Mercato}}',
    label: '{corporation} {from, select, ipo {dall’IPO} treasury {dalla tesoreria} other {dal mercato}} per {price, number, money}',
  },
  sell: { heading: 'Vendi azioni', each: '{price, number, money} l’una', label: 'Vendi {shares, number} {corporation} per {total, number, money}' },
  repay: { amount: 'Restituisci il debito', submit: 'Restituisci' },
  track: 'Scegli sulla mappa un esagono illuminato, poi una tessera; ruotala e conferma.',
  station: { heading: 'Stazione di {corporation}: {cost, number, money}', free: 'Stazione gratuita di {corporation}', city: '{hex}, città {city, number}' },
  mark: { heading: 'Scegli un esagono illuminato, sulla mappa o qui sotto' },
  choose: {
    'double-cash': 'Conta doppi i miei soldi', 'open-sawmill': 'Segheria aperta: $20 per tutti', 'closed-sawmill': 'Segheria chiusa: $10 solo per chi la costruisce',
    'make-available': 'Rendi disponibile una stazione di scambio', 'make-exchange': 'Trasforma una stazione disponibile in una di scambio',
  },
  dividend: {
    heading: 'Ricavi: {revenue, number, money}', separate: 'Oppure decidi prima, a parte, per il {train}: {revenue, number, money}', payout: 'Distribuisci', half: 'Distribuisci metà', withhold: 'Trattieni',
    perShare: '{amount, number, money} per azione', kept: '{amount, number, money} trattenuti', price: '{from, number, money} → {to, number, money}', samePrice: 'Resta a {to, number, money}',
  },
  train: {
    buy: 'Compra il treno {train} per {price, number, money}',
    next: 'Prossimo nel deposito: il treno {train} a {price, number, money}, {count, plural, one {# rimasto} other {# rimasti}}.',
    fromPool: 'Dal mercato aperto', tradeIn: 'Permutando il treno {train}', help: '{president} paga {amount, number, money}',
    loan: '{president} paga {amount, number, money} e prende in prestito {loan, number, money}, con gli interessi', others: 'Compra da un’altra compagnia',
    offer: 'Treno {train} di {seller}', amount: 'Prezzo del treno {train} di {seller}', submit: 'Compra',
    convert: 'Trasforma il treno {from} in un {to} per {price, number, money}', discardHeading: '{corporation} ({president}) deve scartare', discard: 'Scarta il treno {train}',
  },
  bankrupt: {
    declare: 'Dichiara bancarotta', heading: 'Dichiarare bancarotta?',
    text: '{player} vende tutte le azioni vendibili e perde tutti i soldi. La partita finisce subito.', confirm: 'Vai in bancarotta',
  },
  minor: {
    acquire: 'Assorbi {minor} per {price, number, money}', fromBox: 'Dalla sua casella d’asta',
    brings: 'Porta con sé {cash, number, money} e {count, plural, =0 {nessun treno} one {il suo treno ({trains})} other {i suoi treni ({trains})}}.',
    payment: '{shares, plural, =0 {Tutto in contanti} one {Un’azione} other {# azioni}}',
    gets: '{owner} riceve {shares, plural, =0 {} one {un’azione e } other {# azioni e }}{cash, number, money}',
    pays: '{owner} riceve {shares, plural, one {un’azione} other {# azioni}} e paga {cash, number, money}',
    replace: 'Sostituiscila', replaceAbout: 'Una stazione di scambio prende il suo posto sulla mappa.',
    exchange: 'Rimuovila e libera una stazione', exchangeAbout: 'Una stazione di scambio diventa disponibile, da piazzare in seguito.',
    remove: 'Rimuovila', removeAbout: 'Non c’è una stazione di scambio da mettere al suo posto.',
  },
  treasury: {
    issue: 'Emetti', redeem: 'Riacquista', block: '{shares, number} per {total, number, money}', each: 'a {price, number, money}',
    label: '{type, select, issue {Emetti} other {Riacquista}} {shares, number} per {total, number, money}',
  },
  power: { use: 'Usa {company}: {power}', pair: 'Usa {first} e {second} insieme', owner: 'Per {player}, fuori turno', back: 'Indietro' },
  duty: {
    sell: '{player} ha superato un limite e deve vendere prima di fare altro.',
    train: '{corporation} deve comprare un treno. Il meno caro costa {price, number, money}.',
    help: 'In tesoreria ci sono {cash, number, money}, quindi {president}, che ha {means, number, money}, deve mettere {amount, number, money}.',
    mustSell: 'A {president} mancano {shortfall, number, money}: può procurarseli vendendo azioni.',
    nothingToSell: 'A {president} mancano {shortfall, number, money}, e non può vendere altre azioni.',
  },
  consent: {
    heading: '{player}, accetti?', company: '{buyer} vuole comprare {company} per {price, number, money}.', acquire: '{buyer} vuole acquisire {company}, senza pagare nulla.',
    train: '{buyer} vuole comprare il treno {train} di {seller} per {price, number, money}.',
    minor: '{buyer} vuole assorbire {minor} per {price, number, money}, e può pagare in uno di questi modi:', payment: '{buyer} offre questo per {minor}:',
    end: '{buyer} propone di chiudere ora la partita, contando i punti così come stanno.', other: 'Per questa mossa {buyer} ha bisogno del tuo consenso.', agree: 'Accetta', decline: 'Rifiuta',
  },
};
