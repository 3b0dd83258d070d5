import type { rules as english } from '../en/rules.ts';
import type { Worded } from '../../../../guide/text/shape.ts';

export const rules: Worded<typeof english> = ({ ca, holdingLimit, poolLimit, raise }) => ({
  B1: {
    heading: 'La preparazione',
    'B1.1': `Si gioca da ${ca.fewest} a ${ca.most}, con una banca da ${ca.bank}. Il numero dei giocatori fissa soldi, limite di certificati e gettoni d’offerta. Si comincia con un round azionario.`,
    'B1.2-3': `Minor, concessioni e private formano tre pile mescolate e scoperte, con in cima la M6, la concessione della CPR e la P1. In ogni round azionario le prime ${ca.minorBoxes}, ${ca.concessionBoxes} e ${ca.privateBoxes} occupano le caselle d’asta. Un lotto invenduto scorre in avanti.`,
    'B1.4': `La borsa è una sola riga. Le quotazioni fino a ${ca.topOfYellow} formano la zona gialla, e ${ca.endPrice} chiude la partita.`,
    'B1.5': `Il certificato del direttore di una major vale il ${ca.presidency}; quello della CPR un’azione sola. Una minor ha un unico certificato, che vale il doppio della quotazione e non si vende mai.`,
    'B1.6-7': `Una major ha una sede, un segnalino di destinazione, una stazione da piazzare e ${ca.exchangeStations} stazioni di scambio (la CPR ${ca.exchangeStationsOfCPR}). Queste entrano in gioco solo con le minor, la P10 e la P28.`,
  },
  B2: {
    heading: 'Il round azionario',
    'B2.1-2': `Nel tuo turno puoi vendere e rimborsare debiti, e poi comprare un’azione, fondare una major, comprare per il paradiso fiscale o fare fino a ${ca.bidsPerTurn} offerte. Un acquisto chiude il turno. Il round finisce quando tutti, uno dopo l’altro, non fanno nulla.`,
    'B2.3': 'Dopo un’offerta puoi ancora vendere e offrire di nuovo, ma non comprare.',
    'B2.4': 'Chi ha debiti può solo vendere, rimborsare e passare. Estinto il debito, il turno prosegue liberamente.',
    'B2.5': `Un’offerta è un multiplo di ${raise}, su un lotto in una casella d’asta, più alta di ogni altra. Minor e concessioni partono da ${ca.price('C1')}, le private da zero.`,
    'B2.6':
      'Le offerte in testa impegnano i tuoi soldi, che non puoi spendere né offrire altrove. Si liberano appena qualcuno ti supera, e si pagano solo a fine round.',
    'B2.7': 'Non puoi offrire su un lotto in cui sei già in testa.',
    'B2.8':
      'Ogni lotto su cui hai offerto trattiene un tuo gettone fino a fine round, che tu sia in testa o no. Per rilanciare lì non ne serve un altro.',
    'B2.9-10':
      'Puoi offrire solo se certificati e offerte in testa, sommati, restano sotto il limite di certificati. Contano certificati azionari, minor, concessioni e private; non contano il paradiso fiscale e ciò che è in zona gialla.',
    'B2.11-12': `Un’azione costa la quotazione del momento. Se viene dalla tesoreria incassa la major, se dal mercato aperto la banca. Puoi comprare fino al ${holdingLimit}, in ogni zona.`,
    'B2.13': 'Una major si può vendere solo dopo che ha operato, e una sola volta in ogni tuo turno.',
    'B2.14-15':
      'La vendita del direttore sposta la quotazione a sinistra di una casella per azione. Quella di un altro, di una casella in tutto, e di nessuna se si gioca in due. Nella CPR basta un’azione per vedersi passare la direzione.',
    'B2.16': 'Oltre il limite di certificati devi vendere prima di ogni altra cosa, finché una vendita è possibile.',
    'B2.17': 'I giocatori non vendono mai private, concessioni o minor, né tra loro né alla banca.',
    'B2.18':
      'I debiti si rimborsano nel proprio turno azionario, per qualsiasi cifra intera di cui si dispone. Non è mai obbligatorio.',
  },
  B3: {
    heading: 'Fondare una major',
    'B3.1': `Nella fase 1 non nascono major. Poi il fondatore sceglie il prezzo di emissione: ${ca.pars}. Da quel momento tutte le azioni si trattano alla quotazione.`,
    'B3.2': `Nelle fasi da 2 a 4 può fondarla solo chi ha la concessione, e il float è immediato. Il giocatore le versa il doppio del prezzo di emissione meno ${ca.price('C1')}, la banca il resto. Per la CPR il giocatore non paga nulla e la banca versa una volta il prezzo di emissione.`,
    'B3.3': `Fino ad allora una concessione rende al proprietario ${ca.income('C1')} a round operativo.`,
    'B3.4-5': `Dalla fase 5 chiunque fonda una major comprando il certificato del direttore. Il float arriva con il ${ca.float} venduto.`,
    'B3.6-7': `Dalla fase 6 i pagamenti per una major che non ha ancora fatto float vanno alla banca. Al float le azioni invendute passano al mercato aperto, e la tesoreria diventa ${ca.shares} volte la quotazione.`,
  },
  B4: {
    heading: 'La fine del round azionario',
    'B4.1': 'Se nel primo round azionario nessuno ha fatto offerte, la partita finisce.',
    'B4.2': 'Concessioni e private vanno ai migliori offerenti, che pagano la banca.',
    'B4.3': `Lo stesso vale per le minor, che fanno float. Nella fase 1 nascono a quota ${ca.minorPar} con ${ca.minorCapital}. Poi la quotazione è metà dell’offerta, arrotondata per difetto a un prezzo di emissione e al massimo ${ca.highestPar}; ne ricevono il doppio nella fase 2, e l’intera offerta dalla fase 3.`,
    'B4.4': 'Per ogni minor senza offerte un treno L lascia il deposito, finché ce ne sono.',
    'B4.5-6':
      'Se la minor della casella 1 non ha offerte esce dal gioco, e con lei il prossimo treno del deposito, qualunque sia. Questo può aprire una fase. Poi si riempiono le caselle delle minor.',
    'B4.7': `Ogni debito cresce del ${ca.interest}, arrotondato per eccesso.`,
    'B4.8': 'Ogni major che ha fatto float e ha tutte le azioni in mano ai giocatori va a destra di una casella.',
    'B4.9-10':
      'I giocatori si ordinano per contanti, dal più ricco; a parità resta l’ordine di prima. Segue un round operativo nella fase 1, poi due.',
  },
  B5: {
    heading: 'Il round operativo',
    'B5.1-2': 'Private e concessioni versano la rendita. Le compagnie oltre il limite di treni scartano.',
    'B5.3': 'Operano tutte le minor, in ordine di mercato, e poi tutte le major.',
    'B5.4':
      'Un turno procede così: sede, primo L di una minor, private, binari, destinazione, stazione, corsa, dividendo, treni, assorbimento di una minor, emissione o riacquisto. Destinazione, stazione e gli ultimi due passi sono solo per le major.',
  },
  B6: {
    heading: 'L’inizio del turno',
    'B6.1-3': `Nel primo turno una compagnia piazza la sede. La minor 13 paga ${ca.slotFee} per un posto in più in una città di Toronto, e in quel turno non costruisce. La CPR piazza anche il segnalino di destinazione a Vancouver, e può costruire da lì.`,
    'B6.4':
      'Nel primo turno una minor può comprare un treno L nuovo prima di costruire, se è il prossimo del deposito, e farlo correre subito.',
    'B6.5':
      'Una compagnia può acquisire gratis private da qualunque giocatore consenziente. Ognuna dev’essere ammessa per il suo tipo in questa fase. Può usarle nello stesso turno.',
  },
  B7: {
    heading: 'I binari',
    'B7.1':
      'Una minor piazza una tessera gialla o fa una miglioria verde. Una major piazza una gialla nella fase 2; dalla fase 3, due gialle oppure una miglioria.',
    'B7.2':
      'Le cinque grandi città partono come terreno libero, anche se mostrano dei binari: la loro prima tessera è gialla.',
    'B7.3': 'Una major non può fare una posa normale su un esagono in cui ha già piazzato una tessera in questo turno.',
    'B7.4':
      'Il terreno si paga una volta. Una grande città fa pagare ogni tessera, di più a ogni colore. Un fiume si paga da ciascuna sponda, quando i binari la toccano per la prima volta.',
    'B7.5':
      'Una città senza lettera vuole, tra le tessere di quel colore adatte e disponibili, una di quelle con più uscite.',
    'B7.6-8': `I paesi doppi non hanno migliorie, quelli singoli si fermano al marrone. AG13 perde il paese con la prima tessera. Chiunque può costruire sui due passi, per ${ca.terrain('E11')}.`,
    'B7.9-10':
      'Windsor e Hamilton hanno tessere proprie dal verde, Saint John e Moncton dal marrone. Ogni grande città ha la sua famiglia di tessere, in cui le città via via si fondono.',
  },
  B8: {
    heading: 'Posti e riserve',
    'B8.1-2':
      'Un posto resta riservato a una sede finché questa non viene piazzata o la minor non esce dal gioco. Le destinazioni non riservano nulla.',
    'B8.3':
      'Dove una compagnia ha un diritto su tutto l’esagono, come a volte la QMOO a Québec, nessun altro può occuparne l’ultimo posto libero. In una partita importata la minor 13 ha questo diritto su Toronto.',
    'B8.4-6':
      'Un segnalino di destinazione che non trova posto ne aggiunge uno, e la minor 13 lo aggiunge sempre. Una tessera più grande riassorbe i posti aggiunti, tranne quello della minor 13. Nessuna stazione va mai persa per mancanza di spazio.',
    'B8.7-8':
      'Quando più città si fondono, una major tiene nella nuova una sola stazione, di preferenza la sede o la destinazione. Le altre tornano sulla plancia.',
    'B8.9':
      'La sede della QMOO è una qualsiasi città di Québec con un posto libero. Se è stata piazzata prima della prima tessera, la si ripiazza su quella tessera.',
  },
  B9: {
    heading: 'Destinazioni e stazioni',
    'B9.1':
      'Dopo i binari, una major verifica se una linea di qualsiasi lunghezza unisce la sede alla destinazione senza attraversare città bloccate. Le altre stazioni non valgono come partenza, e non serve un treno.',
    'B9.2-3':
      'Se è così deve piazzare il segnalino di destinazione, gratis e in aggiunta alla stazione del turno. Un collegamento completato più tardi aspetta la verifica successiva.',
    'B9.4-5':
      'A Winnipeg e a Montréal la destinazione è una città precisa, indicata sulla mappa. La ICR può usare qualsiasi città di Québec a cui sia collegata.',
    'B9.6': 'Una stazione normale della major in quella città torna sulla plancia.',
    'B9.7-9': `Una major può piazzare una stazione disponibile a turno, per ${ca.station(1)}, e può averne in più città dello stesso esagono. Una minor ha solo la sede. Tutte le stazioni funzionano allo stesso modo.`,
  },
  B10: {
    heading: 'Le rotte',
    'B10.1-3':
      'Le città grigie di confine sono città come le altre. I paesi contano come fermate. Di una grande città una rotta visita una sola città. Nessuna corsa dev’essere per forza la migliore.',
    'B10.4':
      'Un L o un LP corre in una città con la propria stazione, da sola o con un paese, e non unisce mai due città. Nella città dev’esserci un binario. Due treni locali non possono usare la stessa città.',
    'B10.5':
      'Un treno E copre qualsiasi distanza tra due stazioni proprie. Le città con quelle stazioni rendono il doppio, e nient’altro rende. Può condividere i binari con gli altri treni della compagnia. Una minor non può farlo correre.',
    'B10.6':
      'Prima della corsa una major può agganciare la carrozza Pullman a un treno che non sia L, LP o E. Quel treno può fermarsi in altri paesi, fino al doppio del suo numero.',
    'B10.7':
      'Può agganciare il treno del grano a un altro treno, purché non sia un E. Per quel treno gli elevatori non contano come fermate.',
    'B10.8-9':
      'Una sola rotta, tra quelle che toccano sia la sede sia il segnalino di destinazione, incassa una seconda volta il valore della destinazione.',
    'B10.10': `Un normale treno di una major incassa ${ca.elevator} in più per elevatore e, se ne ha toccato almeno uno, ${ca.port} per ogni costa nel cui porto si ferma. Con il treno del grano incassa ${ca.portWithGrain} per costa, e nulla in più per gli elevatori. Minor, treni E e Pullman non hanno nessuno dei due bonus.`,
    'B10.11':
      'Una sola rotta che si ferma alla segheria ne incassa il bonus: vale per ogni compagnia se è aperta; se è chiusa è più piccolo, e solo per chi l’ha costruita.',
    'B10.12': `La posta va in tesoreria e non fa parte degli incassi. Un contratto grande paga metà della somma dei due capolinea, ma non con un treno locale. Uno piccolo paga ${ca.smallMail}, secondo la fase. Ogni rotta porta un solo contratto.`,
  },
  B11: {
    heading: 'I dividendi',
    'B11.1': 'Senza incassi, una compagnia va a sinistra.',
    'B11.2': 'Una minor dà sempre metà al direttore, tiene l’altra metà e va a destra.',
    'B11.3':
      'Una major paga tutto, metà o niente; la metà che trattiene si arrotonda per difetto alla decina. A ogni azione spetta un decimo di quanto distribuito. Le azioni in tesoreria pagano la major, quelle nel mercato aperto nessuno.',
    'B11.4':
      'Se hanno incassato sia il 2P o l’LP sia gli altri treni, può decidere a parte per gli incassi di quel treno.',
    'B11.5':
      'Chi non distribuisce nulla va a sinistra. Con meno della quotazione resta ferma; con almeno la quotazione va a destra di una casella, con almeno il doppio di due.',
  },
  B12: {
    heading: 'I treni',
    'B12.1-2':
      'Le prime carte sono un L da un lato e un 2 dall’altro, le ultime un 7 e un E. Il lato lo sceglie chi compra.',
    'B12.3': `Al momento di comprare treni una compagnia può convertire il suo L in un 2 per ${ca.conversion}, anche al limite di treni. Il primo 2 apre la fase 2. L’LP non si converte.`,
    'B12.4':
      'Le compagnie si vendono treni solo dalla fase 3. Il 2P, l’LP, la Pullman e il treno del grano non si vendono mai.',
    'B12.5': 'Una compagnia può avere un solo treno E.',
    'B12.6-7':
      'Per il limite contano solo i treni normali. In più una compagnia può avere un treno permanente, una Pullman e un treno del grano.',
    'B12.8-11':
      'Una privata o una minor può portare la compagnia oltre un limite: allora scarta subito. Un treno normale va nel mercato aperto, fisso sul lato che mostra. Gli altri escono dal gioco.',
    'B12.12': 'Una compagnia senza treni normali deve comprarne uno, anche senza rotta e anche nel primo turno.',
    'B12.13': 'Il direttore può contribuire solo al treno più economico della banca, dal lato meno caro.',
    'B12.14':
      'Se insieme non ci arrivano, il direttore vende azioni come nel round azionario: un blocco per major, non più grande del necessario, e senza perdere questa direzione. Dopo, il treno deve venire dalla banca.',
    'B12.15': `Quando non resta nulla da vendere, la banca presta esattamente ciò che manca e aggiunge al debito il ${ca.interest}. Nessuno va in bancarotta.`,
  },
  B13: {
    heading: 'Assorbire una minor',
    'B13.1': 'Dopo i treni, una major che non sia al primo turno può assorbire una minor.',
    'B13.2':
      'Deve raggiungerne la stazione, il proprietario dev’essere d’accordo e la minor deve aver giocato due turni. Una regola della casa ne chiede uno solo, e chiude alle major le caselle d’asta.',
    'B13.3': `Dalla fase 5 può invece pagare alla banca ${ca.boxPrice} per una minor in una casella d’asta di cui raggiunge la sede. Ne ottiene solo la stazione.`,
    'B13.4':
      'Una minor costa il doppio della sua quotazione. La major paga con un massimo di due azioni della tesoreria, alla quotazione del momento, e in contanti. Per due azioni serve spazio nel limite di certificati del proprietario; il limite di possesso non vale.',
    'B13.5-6':
      'Se le azioni valgono più della minor, il proprietario versa la differenza. Chi paga deve avere già i soldi. Le azioni possono far cambiare il direttore.',
    'B13.7': 'La major prende cassa, treni e private della minor, che esce dal gioco.',
    'B13.8-9':
      'Una stazione di scambio prende il posto di quella della minor, oppure diventa disponibile sulla plancia mentre l’altra viene tolta. Senza stazioni di scambio, la si toglie e basta.',
    'B13.10-11': `Sostituire la minor 13 presa da una casella d’asta costa altri ${ca.slotFee}, per un posto in una città di Toronto che la major raggiunge. Prima si scartano i treni di troppo.`,
    'B13.12':
      'Poi la major può piazzare una tessera gialla o fare una miglioria, al costo normale e senza l’aiuto di private.',
  },
  B14: {
    heading: 'Emettere e riacquistare',
    'B14.1': 'Per finire, una major può emettere o riacquistare un blocco di azioni, ma non fare entrambe le cose.',
    'B14.2': `Dal secondo turno può emettere azioni della tesoreria, finché il mercato aperto ne ha il ${poolLimit}. Prima la quotazione va a sinistra di una casella per azione, poi tutte si pagano a quel prezzo più basso.`,
    'B14.3': 'Può riacquistare azioni dal mercato aperto alla quotazione del momento, che non si muove.',
  },
  B15: {
    heading: 'Le fasi',
    'B15.1-2':
      'Una fase si apre con il primo treno del suo tipo comprato o rimosso. Un primo treno 3 nella fase 1 porta dritti alla fase 3. Il 5P non apre nulla.',
    'B15.3': 'Prima della fase 3 nessun treno passa tra Detroit e Duluth. Poi diventano fermate consecutive.',
    'B15.4': 'Nella fase 5 tutte le concessioni chiudono, senza rimborso.',
  },
  B16: {
    heading: 'La fine della partita',
    'B16.1-2': `Se la banca salta in un round operativo, si completa la serie con un round in più. Se in un round operativo una quotazione tocca ${ca.endPrice}, la partita termina con quel round. Se l’una o l’altra cosa accade in un round azionario, segue un round operativo. Vale la prima che scatta.`,
    'B16.3': 'I giocatori possono anche accordarsi per smettere.',
    'B16.4': `Il tuo patrimonio è fatto di soldi, azioni alla loro quotazione, minor al doppio della loro, ${ca.price('C1')} per concessione e tutto ciò che sta nel tuo paradiso fiscale, meno i debiti. Vince il più alto, e i pareggi restano tali.`,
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
