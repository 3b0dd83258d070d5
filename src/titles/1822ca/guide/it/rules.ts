import type { rules as english } from '../en/rules.ts';
import type { Worded } from '../../../../guide/text/shape.ts';

export const rules: Worded<typeof english> = ({ ca, poolLimit }) => ({
  B1: {
    'B1.2-3': `Minor, concessioni e private formano tre pile mescolate e scoperte, con in cima la M6, la concessione della CPR e la P1. In ogni round azionario le prime ${ca.minorBoxes}, ${ca.concessionBoxes} e ${ca.privateBoxes} occupano le caselle d’asta. Un lotto invenduto scorre in avanti.`,
    'B1.4': `La borsa è una sola riga. Le quotazioni fino a ${ca.topOfYellow} formano la zona gialla, e ${ca.endPrice} chiude la partita.`,
    'B1.6-7': `Una major ha una sede, un segnalino di destinazione, una stazione da piazzare e ${ca.exchangeStations} stazioni di scambio (la CPR ${ca.mostExchangeStations}). Queste entrano in gioco solo con le minor, la P10 e la P28.`,
  },
  B2: {
    'B2.13': 'Una major si può vendere solo dopo che ha operato, e una sola volta in ogni tuo turno.',
    'B2.14-15':
      'La vendita del direttore sposta la quotazione a sinistra di una casella per azione. Quella di un altro, di una casella in tutto, e di nessuna se si gioca in due. Nella CPR basta un’azione per vedersi passare la direzione.',
  },
  B4: {
    'B4.8': 'Ogni major che ha fatto float e ha tutte le azioni in mano ai giocatori va a destra di una casella.',
  },
  B6: {
    'B6.1-3': `Nel primo turno una compagnia piazza la sede. La minor 13 paga ${ca.slotFee} per un posto in più in una città di Toronto, e in quel turno non costruisce. La CPR piazza anche il segnalino di destinazione a Vancouver, e può costruire da lì.`,
  },
  B7: {
    'B7.2':
      'Le cinque grandi città partono come terreno libero, anche se mostrano dei binari: la loro prima tessera è gialla.',
    'B7.3': 'Una major non può fare una posa normale su un esagono in cui ha già piazzato una tessera in questo turno.',
    'B7.4':
      'Il terreno si paga una volta. Una grande città fa pagare ogni tessera, di più a ogni colore. Un fiume si paga da ciascuna sponda, quando i binari la toccano per la prima volta.',
    'B7.6-8': `I paesi doppi non hanno migliorie, quelli singoli si fermano al marrone. AG13 perde il paese con la prima tessera. Chiunque può costruire sui due passi, per ${ca.terrain('E11')}.`,
    'B7.9-10':
      'Windsor e Hamilton hanno tessere proprie dal verde, Saint John e Moncton dal marrone. Ogni grande città ha la sua famiglia di tessere, in cui le città via via si fondono.',
  },
  B8: {
    'B8.3':
      'Dove una compagnia ha un diritto su tutto l’esagono, come a volte la QMOO a Québec, nessun altro può occuparne l’ultimo posto libero. In una partita importata la minor 13 ha questo diritto su Toronto.',
    'B8.7-8':
      'Quando più città si fondono, una major tiene nella nuova una sola stazione, di preferenza la sede o la destinazione. Le altre tornano sulla plancia.',
    'B8.9':
      'La sede della QMOO è una qualsiasi città di Québec con un posto libero. Se è stata piazzata prima della prima tessera, la si ripiazza su quella tessera.',
  },
  B9: {
    'B9.4-5':
      'A Winnipeg e a Montréal la destinazione è una città precisa, indicata sulla mappa. La ICR può usare qualsiasi città di Québec a cui sia collegata.',
  },
  B10: {
    'B10.1-3':
      'Le città grigie di confine sono città come le altre. I paesi contano come fermate. Di una grande città una rotta visita una sola città. Nessuna corsa dev’essere per forza la migliore.',
    'B10.6':
      'Prima della corsa una major può agganciare la carrozza Pullman a un treno che non sia L, LP o E. Quel treno può fermarsi in altri paesi, fino al doppio del suo numero.',
    'B10.7':
      'Può agganciare il treno del grano a un altro treno, purché non sia un E. Per quel treno gli elevatori non contano come fermate.',
    'B10.10': `Un normale treno di una major incassa ${ca.elevator} in più per elevatore e, se ne ha toccato almeno uno, ${ca.port} per ogni costa nel cui porto si ferma. Con il treno del grano incassa ${ca.portWithGrain} per costa, e nulla in più per gli elevatori. Minor, treni E e Pullman non hanno nessuno dei due bonus.`,
    'B10.11':
      'Una sola rotta che si ferma alla segheria ne incassa il bonus: vale per ogni compagnia se è aperta; se è chiusa è più piccolo, e solo per chi l’ha costruita.',
    'B10.12': `La posta va in tesoreria e non fa parte degli incassi. Un contratto grande paga metà della somma dei due capolinea, ma non con un treno locale. Uno piccolo paga ${ca.smallMail}, secondo la fase. Ogni rotta porta un solo contratto.`,
  },
  B12: {
    'B12.4':
      'Le compagnie si vendono treni solo dalla fase 3. Il 2P, l’LP, la Pullman e il treno del grano non si vendono mai.',
    'B12.6-7':
      'Per il limite contano solo i treni normali. In più una compagnia può avere un treno permanente, una Pullman e un treno del grano.',
    'B12.14':
      'Se insieme non ci arrivano, il direttore vende azioni come nel round azionario: un blocco per major, non più grande del necessario, e senza perdere questa direzione. Dopo, il treno deve venire dalla banca.',
  },
  B13: {
    'B13.2':
      'Deve raggiungerne la stazione, il proprietario dev’essere d’accordo e la minor deve aver giocato due turni. Una regola della casa ne chiede uno solo, e chiude alle major le caselle d’asta.',
    'B13.12':
      'Poi la major può piazzare una tessera gialla o fare una miglioria, al costo normale e senza l’aiuto di private.',
  },
  B14: {
    'B14.2': `Dal secondo turno può emettere azioni della tesoreria, finché il mercato aperto ne ha il ${poolLimit}. Prima la quotazione va a sinistra di una casella per azione, poi tutte si pagano a quel prezzo più basso.`,
  },
  B15: {
    'B15.3': 'Prima della fase 3 nessun treno passa tra Detroit e Duluth. Poi diventano fermate consecutive.',
  },
  B16: {
    'B16.1-2': `Se la banca salta in un round operativo, si completa la serie con un round in più. Se in un round operativo una quotazione tocca ${ca.endPrice}, la partita termina con quel round. Se l’una o l’altra cosa accade in un round azionario, segue un round operativo. Vale la prima che scatta.`,
  },
  B18: {
    heading: 'Gli scenari regionali',
    'B18.1-3': `Est e Ovest usano mezza mappa ciascuno, con meno soldi, meno treni e una borsa più corta. Un L costa meno, e nella fase 2 si converte con ${ca.regionalConversion}. Ognuna delle ultime tre quotazioni chiude la partita.`,
    'B18.4-5':
      'La banca che salta non aggiunge round, un primo round azionario senza offerte non chiude la partita, e la linea tra Detroit e Duluth non c’è.',
    'B18.6-9':
      'Ognuno ha la propria scelta di minor, major e private. Due città grigie rappresentano la metà mancante del Canada, e alcune sedi e destinazioni si spostano lì. A Est non c’è il grano.',
  },
  B19: {
    heading: 'Le partite importate',
    'B19.1-3':
      '18xx.games permette di vendere dopo un’offerta, conta le concessioni a fine partita e chiede due turni a una minor prima che sia assorbita. Binario fa lo stesso.',
    'B19.4':
      'Prima di un prestito il direttore deve vendere, di ogni major, il blocco più grande consentito. Una partita importata segue 18xx.games, dove basta un’azione per major.',
    'B19.5-17':
      'In pochi altri casi rari, come le stazioni nelle città che si fondono o un secondo treno E, 18xx.games si scosta dalle regole. Una partita importata lo segue per quanto serve; una nuova no.',
  },
});

export const remarks = {
  'C5.9': 'Lo stesso vale per una grande città del 1822CA.',
  'C5.14': 'Nel 1822CA va bene qualsiasi corsa lecita.',
};
