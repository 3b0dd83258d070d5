import type { Topic } from '../messages.ts';

export const board: Topic<'board'> = {
  money: '{amount, number, money}',
  map: {
    label: 'Mappa', zoomIn: 'Ingrandisci', zoomOut: 'Riduci', fit: 'Mostra tutta la mappa',
    find: 'Cerca un esagono o una località', findHint: 'Esagono o località', notFound: 'Su questa mappa non c’è un esagono o una località con questo nome',
  },
  target: {
    place: '{hex} {name}', lay: 'Posa una tessera in {place}', hex: 'Scegli {place}', city: 'Scegli la città in {place}',
    cityOf: 'Scegli la città {number, number} di {count, number} in {place}', stop: 'Ferma in {place}',
    stopOf: 'Scegli la fermata {number, number} di {count, number} in {place}', turn: 'Ruota la tessera {tile} in {place}',
  },
  lay: {
    pick: 'Scegli una tessera', tile: 'Tessera {tile}, {left, plural, one {# copia rimasta} other {# copie rimaste}}',
    unlimitedTile: 'Tessera {tile}, illimitata', turn: 'Ruota', position: '{number, number} di {count, number}',
    confirm: '{cost, plural, =0 {Posa gratis} other {Posa per {cost, number, money}}}', confirmNothing: 'Posa la tessera', cancel: 'Annulla',
    keys: { turn: 'R', confirm: 'Invio', cancel: 'Esc' },
  },
  supply: { number: 'n. {tile}', left: '×{left, number}', leftOf: '{left, number} su {count, number}', unlimited: '∞' },
  color: { yellow: 'Gialle', green: 'Verdi', brown: 'Marroni', gray: 'Grigie' },
  hex: {
    close: 'Chiudi', tile: 'Tessera {tile}, rotazione {rotation, number}', openLand: 'Ancora senza tessera',
    printed: 'Stampata sulla mappa; si può migliorare', fixed: 'Qui non si posano tessere', cost: 'La prossima tessera costa {cost, number, money}',
    terrain: '{terrain, select, water {Acqua} mountain {Montagna} hill {Colline} other {Palude}}: la prima tessera costa {cost, number, money}',
    river: 'Fiume verso {hex}: portarvi i binari costa {cost, number, money}', impassable: 'Nessun binario può passare verso {hexes}',
    city: 'Città da {revenue, number, money}, {free, plural, =0 {nessun posto libero} one {# posto libero} other {# posti liberi}}',
    town: 'Paese da {revenue, number, money}', offboard: 'Area esterna da {revenue, number, money}',
    barrier: 'Chiuso ai treni fino a una fase successiva', terminal: 'Una rotta può finire qui, ma non attraversarlo',
    occupant: '{kind, select, home {Sede di {id}} destination {Stazione di destinazione di {id}} slotless {Stazione di {id}, che non occupa un posto} reserved {Riservato a {id}} other {Stazione di {id}}}',
    claim: '{id} avrà sede in questo esagono', destination: 'Destinazione di {id}', blocked: 'Qui non si costruisce finché {company} è di un giocatore',
    future: 'Dal {color, select, yellow {giallo} green {verde} brown {marrone} other {grigio}} in poi vuole tessere {label}',
    elevator: 'Elevatore di grano', port: 'Porto della costa {coast, select, west {occidentale} other {orientale}}',
    marker: '{option, select, open {Segheria di {id}, aperta a tutti} closed {Segheria riservata a {id}} other {Segheria di {id}}}',
  },
  market: {
    label: 'Mercato azionario', marker: '{name}: {price, number, money}', waitingMarker: '{name}: {price, number, money}, non ha ancora fatto float',
    legend: {
      any: 'Prezzo di emissione', minor: 'Prezzo di emissione delle sole minor', yellow: 'Le azioni non contano per il limite di certificati',
      orange: 'Come la zona gialla, e si può superare il limite di possesso', brown: 'Come la zona arancione, e se ne possono comprare più in un turno',
      end: 'Fa finire la partita', ledge: 'Gradino: una vendita non fa scendere oltre la quotazione', turn: 'In fondo a una riga, il segnalino segue la freccia',
      order: 'In una casella i segnalini stanno in ordine di arrivo', waiting: 'Non ha ancora fatto float', operating: 'Sta operando',
    },
  },
};
