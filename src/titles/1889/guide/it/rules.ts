import type { Worded } from '../../../../guide/text/shape.ts';
import type { rules as english } from '../en/rules.ts';

export const rules: Worded<typeof english> = ({ us, money, holdingLimit, lateFerry }) => ({
  A1: {
    'A1.1': `Si gioca da ${us.fewest} a ${us.most}, e il numero fissa il limite di certificati. Il primo giocatore apre l’asta.`,
  },
  A3: {
    'A3.1': 'A partire da chi ha la priorità, ognuno a turno può vendere e comprare un certificato.',
  },
  A4: {
    'A4.7':
      'Le compagnie possono scambiarsi treni fin dall’inizio. Il primo treno 5 chiude ogni privata, tranne la UTF di un giocatore.',
  },
  A5: {
    'A5.7':
      'Lo scambio della DR è gratuito e la chiude. Serve un’azione nell’IPO e va rispettato il limite di possesso, ma la IR può non avere ancora un prezzo di emissione.',
    'A5.8-9':
      'Si può fare in qualsiasi momento dopo l’asta, nel turno di chiunque. Non è un acquisto, e non sposta la priorità.',
  },
  A7: {
    'A7.2-4':
      'Il presidente aggiunge ciò che manca alla tesoreria per il treno meno caro della banca. Prima si svuota la tesoreria, e un treno basta.',
    'A7.7': 'Vale il limite del mercato aperto, e non si può perdere alcuna presidenza.',
    'A7.8': 'Dopo una vendita, il treno può venire solo dalla banca.',
  },
  J1: {
    heading: 'Dove il 1889 differisce dal 1830: la preparazione',
    'J1.1': `La banca ha ${us.bank}. Ognuno riceve ${us.cashOfFour}, oppure ${us.cashOfMost} se si gioca in cinque o sei.`,
    'J1.2':
      'Vanno sempre all’asta TR, MF, ER, SMR e DR, in quest’ordine. Da tre giocatori in su segue la SIR, da quattro anche la UTF.',
    'J1.3': `Le compagnie sono ${us.majors}. La KU ha solo la stazione della sede. La compagnia TR non ha nulla a che fare con la privata TR.`,
    'J1.4':
      'Le opzioni sono la partita per principianti e la corsa migliore obbligatoria. Il caso decide solo la distribuzione della prima.',
  },
  J3: {
    heading: 'Il round azionario del 1889',
    'J3.1':
      'Puoi vendere prima dell’acquisto o dopo, ma non in entrambi i momenti. Un acquisto che segue una vendita chiude il turno.',
    'J3.2': 'In un turno vendi ogni compagnia una volta sola, in un unico blocco.',
    'J3.3': `Una compagnia fa float quando il ${us.float} è uscito dall’IPO, e riceve dieci volte il prezzo di emissione.`,
    'J3.4': `Le azioni in zona gialla e arancione non contano come certificati, e in quella arancione puoi superare il ${holdingLimit}. Non c’è una zona marrone.`,
    'J3.5': 'I giocatori non si vendono mai private tra loro.',
  },
  J4: {
    heading: 'Il round operativo del 1889',
    'J4.1':
      'Dopo che le private hanno pagato, ogni compagnia che ha appena fatto float piazza la sede. Può bloccarne una che opera prima.',
    'J4.2':
      'Un binario semplice si migliora solo se poi un treno della compagnia potrebbe imboccare una linea che prima mancava. Una città basta raggiungerla.',
    'J4.3': `Kotohira (H), Takamatsu (T) e Kouchi (K) accettano solo le loro tessere. Ognuna delle tre di Kotohira costa ${us.terrain('I4')}. Kouchi è stampata verde, e la sua tessera marrone costa ${us.terrain('F9')}. Un fiume in montagna si paga una volta sola.`,
    'J4.4':
      'Un’area esterna paga a un Diesel il valore segnato con D. Gli altri treni prendono quello giallo fino alla fase 4, e quello marrone dalla fase 5 alla fine.',
    'J4.5': 'Treni, fasi e dividendi sono quelli del 1830. Le compagnie possono comprare qualsiasi privata.',
  },
  J5: {
    heading: 'Le private del 1889',
    'J5.1': 'Finché sono di un giocatore, la TR blocca Takamatsu e la ER blocca Ohzu. La SIR si limita a pagare.',
    'J5.2': `Il giocatore che possiede la MF può piazzare una volta il porto, la tessera 437, in B11, G10, I12 o J9 finché l’esagono è vuoto. È un paese da ${money(30)}, gratis, senza collegamento, e non consuma il turno di nessuno. Una compagnia che possiede la MF non può piazzarlo.`,
    'J5.3':
      'Il porto si piazza in qualsiasi momento di un round azionario, prima della prima mossa del turno di una compagnia, e per tutta la posa dei binari di una compagnia guidata da chi possiede la MF.',
    'J5.4':
      'Quando una compagnia compra la ER, chi vende migliora subito Ohzu con una città verde adatta, o vi rinuncia per sempre. È gratis, senza collegamento, e non è la tessera del turno di chi compra.',
    'J5.5': 'La compagnia che possiede la SMR non paga le montagne. Paga per intero K6, H5, I6, Kotohira e Kouchi.',
    'J5.6':
      'Il giocatore che possiede la DR può scambiarla con un’azione della IR presa dall’IPO. Se così la IR fa float durante un round operativo, opera dal successivo.',
    'J5.7': `La UTF di un giocatore sopravvive al primo treno 5, poi paga ${lateFerry} e non si può vendere. Resta un certificato, e alla fine vale ${us.price('UTF')}. In una compagnia chiude con le altre.`,
  },
  J6: {
    heading: 'L’acquisto obbligato del 1889',
    'J6.1':
      'Il presidente aiuta solo per il treno meno caro della banca. Quello di un’altra compagnia lo paga la sola tesoreria.',
    'J6.2': 'Se il presidente ha già venduto un’azione per il treno, questo va comprato dalla banca.',
    'J6.3': 'Nessuna di queste vendite può cambiare il presidente di una compagnia.',
    'J6.4-5':
      'In questo passo ogni compagnia si vende una volta sola. Quel che ne resta poi non conta più, quindi un blocco troppo piccolo può portare alla bancarotta.',
  },
  J7: {
    heading: 'La partita per principianti',
    'J7.1': `Le private sono tante quanti i giocatori: DR e SIR, poi nell’ordine ER, SMR, TR e MF. La TR costa ${money(20)} e rende ${money(5)}; MF ed ER, ${money(40)} e ${money(15)}; SMR e DR, ${money(60)} e ${money(20)}; la SIR, ${money(90)} e ${money(25)}.`,
    'J7.2':
      'Non c’è asta. Ognuno ne riceve una a caso e ne paga il prezzo. Il primo giocatore apre il round azionario 1.',
    'J7.3':
      'Non hanno abilità, non bloccano nulla e non si vendono. Contano come certificati, e chiudono con il primo treno 5.',
    'J7.4': 'La riserva ha due tessere 6 in più, e una in più di 7, 8, 9, 23 e 24. Il loro nome comincia con Beg.',
  },
  J8: {
    heading: 'Il 1889 come si gioca su 18xx.games',
    'J8.2': 'Nel round azionario chi può solo usare la MF o la DR viene saltato.',
    'J8.3': 'La posa dei binari aspetta il porto del presidente anche se non c’è un posto libero.',
    'J8.4':
      'I passi in cui chi compra la ER non ha nulla da fare si saltano prima che la tessera del venditore sia posata.',
    'J8.5': 'Dopo la rinuncia alla tessera della ER, in quel turno non si può piazzare il porto.',
  },
});
