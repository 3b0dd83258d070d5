import type { Topic } from '../messages.ts';

export const advice: Topic<'advice'> = {
  moves: {
    pass: 'Passa',
    bid: 'Offri {price, number, money} per {company}',
    'buy-company': '{price, plural, =0 {Acquisisci {company}} other {Compra {company} per {price, number, money}}}',
    'offer-company': 'Offri {company} a {buyer} per {price, number, money}',
    par: 'Avvia {corporation} a {price, number, money}',
    'buy-share':
      'Compra un’azione di {corporation} {source, select, ipo {dall’IPO} treasury {dalla sua tesoreria} other {dal mercato aperto}}',
    'power-share': 'Usa {power} per un’azione di {corporation}',
    'sell-shares': 'Vendi {shares, plural, one {un’azione} other {# azioni}} di {corporation}',
    'lay-tile': 'Posa la tessera {tile} su {hex}',
    'power-tile': 'Usa {power} per posare la tessera {tile} su {hex}',
    'place-station': 'Piazza una stazione a {hex}',
    attach: 'Aggancia la carrozza',
    run: 'Fai correre i treni',
    dividend: '{kind, select, payout {Distribuisci} half {Distribuisci la metà} other {Trattieni}}',
    'train-dividend':
      '{kind, select, payout {Distribuisci gli} half {Distribuisci la metà degli} other {Trattieni gli}} incassi del treno permanente',
    'buy-train': 'Compra un treno {name} per {price, number, money}',
    'trade-in': 'Permuta un treno con un treno {name}, per {price, number, money}',
    'discard-train': 'Scarta il treno {name}',
    bankrupt: 'Dichiara bancarotta',
    'pay-track': 'Posa binari per {cost, number, money}',
    'pay-station': 'Piazza una stazione per {cost, number, money}',
    'declare-run': 'Corri per {revenue, number, money}',
    answer: 'Di’ che cosa mostra il tabellone',
    'use-private': 'Usa {power} sul tabellone',
    correct: 'Fai una correzione',
    'end-game': 'Termina la partita',
  },
  reasons: {
    plain: 'Nessun’altra mossa rende di più.',
    'lot-worth': 'Per te {company} vale circa {worth, number, money}.',
    'lot-pays':
      '{company} {income, plural, =0 {non rende nulla, ma} other {rende {income, number, money} a ogni round, e}} per te dovrebbe valere più di {price, number, money}.',
    'lots-dear': 'Niente di ciò che è in vendita vale per te il suo prezzo.',
    'opens-auction': 'Costa poco, e comprarla chiude le offerte sulla successiva.',
    'share-earns':
      'Un’azione di {corporation} è quotata {price, number, money} e paga circa {income, number, money} a ogni round.',
    'share-promises':
      '{corporation} non incassa ancora, ma ha {cash, number, money}, e il prossimo treno costa {price, number, money}.',
    'takes-presidency': 'Diventi presidente di {corporation}, che ha {cash, number, money} in tesoreria.',
    'guards-presidency':
      'Un rivale potrebbe portarti via {corporation}, con i {cash, number, money} che ha in tesoreria.',
    launches: '{corporation} partirebbe con {cash, number, money}, e il prossimo treno costa {price, number, money}.',
    'funds-launch': 'Con quei soldi puoi avviare {corporation}, che rende più di queste azioni.',
    'funds-share': 'Fa posto a un’azione di {corporation}, che dovrebbe rendere di più.',
    dumps:
      'La presidenza di {corporation} passa a un altro, che dovrà mettere circa {bill, number, money} per i treni.',
    'escapes-dump': 'Potrebbero scaricarti {corporation}, con circa {bill, number, money} da pagare per i treni.',
    'share-falls':
      'Un’azione di {corporation} si vende a {price, number, money} e paga circa {income, number, money} a ogni round. Ti conviene farne a meno.',
    'averts-bankruptcy': 'Altrimenti vai in bancarotta, e la partita finisce.',
    'cheapest-sale': 'Devi vendere, e questa è la vendita in cui perdi meno.',
    'shares-dear': 'Niente di ciò che puoi permetterti vale il prezzo e il rischio.',
    'keeps-for-train':
      'Prima del prossimo round azionario potresti dover mettere circa {bill, number, money} per un treno.',
    'track-earns': 'La corsa di questo turno cresce di circa {gain, number, money}.',
    'track-plans': 'Prepara una corsa che rende circa {gain, number, money} in più.',
    'track-leads':
      '{tiles, plural, =0 {Completa la linea per {hex}.} one {Manca poi una sola tessera per arrivare a {hex}.} other {Mancano poi # tessere per arrivare a {hex}.}}',
    'track-useless': 'Nessuna tessera migliora la corsa abbastanza da valere la posa.',
    'stays-routeless': 'Senza una rotta la compagnia non è obbligata a comprare un treno, che non può permettersi.',
    'station-earns': 'Apre una corsa che rende circa {gain, number, money} in più.',
    'station-guards': 'Se un rivale prendesse quest’ultimo posto, ogni corsa perderebbe circa {loss, number, money}.',
    'station-blocks': 'Riempie la città, e costa a un rivale circa {loss, number, money} a ogni corsa.',
    'station-kept': 'La stazione varrà di più altrove.',
    'best-run': 'La corsa migliore rende {revenue, number, money}.',
    pays: 'Incassi {income, number, money}, e la quotazione è di {price, number, money}.',
    saves: 'Porta la tesoreria a {cash, number, money}, in vista del prossimo treno.',
    'saves-to-build':
      'Alla tesoreria servono {cost, number, money} per una tessera o una stazione che aggiungerebbe circa {gain, number, money} a ogni corsa.',
    'train-needed': 'La compagnia non ha treni.',
    'train-rusts': 'Apre una nuova fase e fa arrugginire tutti i treni {train}.',
    'train-earns': 'Dovrebbe aggiungere circa {gain, number, money} a ogni corsa.',
    'train-lasts': 'Correrà ancora quando i treni più vecchi saranno arrugginiti.',
    'train-hastens': 'Non aggiunge nulla alla corsa, ma avvicina la prossima fase.',
    'train-moves': 'Mette treno e soldi dove servono di più, tra questa compagnia e {corporation}.',
    'trains-dear': 'Nessun treno in vendita si ripagherebbe.',
    'train-not-due': 'Senza una rotta la compagnia non è obbligata a comprare un treno.',
    'weakest-train': 'È il treno che renderà di meno.',
    'private-pays': 'Sposta {price, number, money} dalla tesoreria alle tue tasche.',
    'private-helps': 'La compagnia può mettere a frutto {company}.',
    'free-power': 'Non costa nulla, e aspettare non serve.',
  },
};
