import type { Worded } from '../../../guide/text/shape.ts';
import type { rules1822 as english } from './rules-en.ts';

export const rules1822: Worded<typeof english> = ({ box, names, holdingLimit, raise }) => ({
  B1: {
    heading: 'La preparazione',
    'B1.1': `Si gioca da ${box.fewest} a ${box.most}, con una banca da ${box.bank}. Il numero dei giocatori fissa soldi, limite di certificati e gettoni d’offerta. Si comincia con un round azionario.`,
    'B1.5': `Il certificato del direttore di una major vale il ${box.presidency}; quello della ${names.lead} un’azione sola. Una minor ha un unico certificato, che vale il doppio della quotazione e non si vende mai.`,
  },
  B2: {
    heading: 'Il round azionario',
    'B2.1-2': `Nel tuo turno puoi vendere e rimborsare debiti, e poi comprare un’azione, fondare una major, comprare per il paradiso fiscale o fare fino a ${box.bidsPerTurn} offerte. Un acquisto chiude il turno. Il round finisce quando tutti, uno dopo l’altro, non fanno nulla.`,
    'B2.3': 'Dopo un’offerta puoi ancora vendere e offrire di nuovo, ma non comprare.',
    'B2.4': 'Chi ha debiti può solo vendere, rimborsare e passare. Estinto il debito, il turno prosegue liberamente.',
    'B2.5': `Un’offerta è un multiplo di ${raise}, su un lotto in una casella d’asta, più alta di ogni altra. Minor e concessioni partono da ${box.price('C1')}, le private da zero.`,
    'B2.6':
      'Le offerte in testa impegnano i tuoi soldi, che non puoi spendere né offrire altrove. Si liberano appena qualcuno ti supera, e si pagano solo a fine round.',
    'B2.7': 'Non puoi offrire su un lotto in cui sei già in testa.',
    'B2.8':
      'Ogni lotto su cui hai offerto trattiene un tuo gettone fino a fine round, che tu sia in testa o no. Per rilanciare lì non ne serve un altro.',
    'B2.9-10':
      'Puoi offrire solo se certificati e offerte in testa, sommati, restano sotto il limite di certificati. Contano certificati azionari, minor, concessioni e private; non contano il paradiso fiscale e ciò che è in zona gialla.',
    'B2.11-12': `Un’azione costa la quotazione del momento. Se viene dalla tesoreria incassa la major, se dal mercato aperto la banca. Puoi comprare fino al ${holdingLimit}, in ogni zona.`,
    'B2.16': 'Oltre il limite di certificati devi vendere prima di ogni altra cosa, finché una vendita è possibile.',
    'B2.17': 'I giocatori non vendono mai private, concessioni o minor, né tra loro né alla banca.',
    'B2.18':
      'I debiti si rimborsano nel proprio turno azionario, per qualsiasi cifra intera di cui si dispone. Non è mai obbligatorio.',
  },
  B3: {
    heading: 'Fondare una major',
    'B3.1': `Nella fase 1 non nascono major. Poi il fondatore sceglie il prezzo di emissione: ${box.pars}. Da quel momento tutte le azioni si trattano alla quotazione.`,
    'B3.2': `Nelle fasi da 2 a 4 può fondarla solo chi ha la concessione, e il float è immediato. Il giocatore le versa il doppio del prezzo di emissione meno ${box.price('C1')}, la banca il resto. Per la ${names.lead} il giocatore non paga nulla e la banca versa una volta il prezzo di emissione.`,
    'B3.3': `Fino ad allora una concessione rende al proprietario ${box.income('C1')} a round operativo.`,
    'B3.4-5': `Dalla fase 5 chiunque fonda una major comprando il certificato del direttore. Il float arriva con il ${box.float} venduto.`,
    'B3.6-7': `Dalla fase 6 i pagamenti per una major che non ha ancora fatto float vanno alla banca. Al float le azioni invendute passano al mercato aperto, e la tesoreria diventa ${box.shares} volte la quotazione.`,
  },
  B4: {
    heading: 'La fine del round azionario',
    'B4.1': 'Se nel primo round azionario nessuno ha fatto offerte, la partita finisce.',
    'B4.2': 'Concessioni e private vanno ai migliori offerenti, che pagano la banca.',
    'B4.3': `Lo stesso vale per le minor, che fanno float. Nella fase 1 nascono a quota ${box.minorPar} con ${box.minorCapital}. Poi la quotazione è metà dell’offerta, arrotondata per difetto a un prezzo di emissione e al massimo ${box.highestPar}; ne ricevono il doppio nella fase 2, e l’intera offerta dalla fase 3.`,
    'B4.4': 'Per ogni minor senza offerte un treno L lascia il deposito, finché ce ne sono.',
    'B4.5-6':
      'Se la minor della casella 1 non ha offerte esce dal gioco, e con lei il prossimo treno del deposito, qualunque sia. Questo può aprire una fase. Poi si riempiono le caselle delle minor.',
    'B4.7': `Ogni debito cresce del ${box.interest}, arrotondato per eccesso.`,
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
    'B6.4':
      'Nel primo turno una minor può comprare un treno L nuovo prima di costruire, se è il prossimo del deposito, e farlo correre subito.',
    'B6.5':
      'Una compagnia può acquisire gratis private da qualunque giocatore consenziente. Ognuna dev’essere ammessa per il suo tipo in questa fase. Può usarle nello stesso turno.',
  },
  B7: {
    heading: 'I binari',
    'B7.1':
      'Una minor piazza una tessera gialla o fa una miglioria verde. Una major piazza una gialla nella fase 2; dalla fase 3, due gialle oppure una miglioria.',
    'B7.5':
      'Una città senza lettera vuole, tra le tessere di quel colore adatte e disponibili, una di quelle con più uscite.',
  },
  B8: {
    heading: 'Posti e riserve',
    'B8.1-2':
      'Un posto resta riservato a una sede finché questa non viene piazzata o la minor non esce dal gioco. Le destinazioni non riservano nulla.',
    'B8.4-6': `Un segnalino di destinazione che non trova posto ne aggiunge uno, e la minor ${names.slotless} lo aggiunge sempre. Una tessera più grande riassorbe i posti aggiunti, tranne quello della minor ${names.slotless}. Nessuna stazione va mai persa per mancanza di spazio.`,
  },
  B9: {
    heading: 'Destinazioni e stazioni',
    'B9.1':
      'Dopo i binari, una major verifica se una linea di qualsiasi lunghezza unisce la sede alla destinazione senza attraversare città bloccate. Le altre stazioni non valgono come partenza, e non serve un treno.',
    'B9.2-3':
      'Se è così deve piazzare il segnalino di destinazione, gratis e in aggiunta alla stazione del turno. Un collegamento completato più tardi aspetta la verifica successiva.',
    'B9.6': 'Una stazione normale della major in quella città torna sulla plancia.',
    'B9.7-9': `Una major può piazzare una stazione disponibile a turno, per ${box.station(1)}, e può averne in più città dello stesso esagono. Una minor ha solo la sede. Tutte le stazioni funzionano allo stesso modo.`,
  },
  B10: {
    heading: 'Le rotte',
    'B10.4':
      'Un L o un LP corre in una città con la propria stazione, da sola o con un paese, e non unisce mai due città. Nella città dev’esserci un binario. Due treni locali non possono usare la stessa città.',
    'B10.5':
      'Un treno E copre qualsiasi distanza tra due stazioni proprie. Le città con quelle stazioni rendono il doppio, e nient’altro rende. Può condividere i binari con gli altri treni della compagnia. Una minor non può farlo correre.',
    'B10.8-9':
      'Una sola rotta, tra quelle che toccano sia la sede sia il segnalino di destinazione, incassa una seconda volta il valore della destinazione.',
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
    'B12.3': `Al momento di comprare treni una compagnia può convertire il suo L in un 2 per ${box.conversion}, anche al limite di treni. Il primo 2 apre la fase 2. L’LP non si converte.`,
    'B12.5': 'Una compagnia può avere un solo treno E.',
    'B12.8-11':
      'Una privata o una minor può portare la compagnia oltre un limite: allora scarta subito. Un treno normale va nel mercato aperto, fisso sul lato che mostra. Gli altri escono dal gioco.',
    'B12.12': 'Una compagnia senza treni normali deve comprarne uno, anche senza rotta e anche nel primo turno.',
    'B12.13': 'Il direttore può contribuire solo al treno più economico della banca, dal lato meno caro.',
    'B12.15': `Quando non resta nulla da vendere, la banca presta esattamente ciò che manca e aggiunge al debito il ${box.interest}. Nessuno va in bancarotta.`,
  },
  B13: {
    heading: 'Assorbire una minor',
    'B13.1': 'Dopo i treni, una major che non sia al primo turno può assorbire una minor.',
    'B13.3': `Dalla fase 5 può invece pagare alla banca ${box.boxPrice} per una minor in una casella d’asta di cui raggiunge la sede. Ne ottiene solo la stazione.`,
    'B13.4':
      'Una minor costa il doppio della sua quotazione. La major paga con un massimo di due azioni della tesoreria, alla quotazione del momento, e in contanti. Per due azioni serve spazio nel limite di certificati del proprietario; il limite di possesso non vale.',
    'B13.5-6':
      'Se le azioni valgono più della minor, il proprietario versa la differenza. Chi paga deve avere già i soldi. Le azioni possono far cambiare il direttore.',
    'B13.7': 'La major prende cassa, treni e private della minor, che esce dal gioco.',
    'B13.8-9':
      'Una stazione di scambio prende il posto di quella della minor, oppure diventa disponibile sulla plancia mentre l’altra viene tolta. Senza stazioni di scambio, la si toglie e basta.',
    'B13.10-11': `Sostituire la minor ${names.slotless} presa da una casella d’asta costa altri ${box.slotFee}, per un posto in una città di ${names.capital} che la major raggiunge. Prima si scartano i treni di troppo.`,
  },
  B14: {
    heading: 'Emettere e riacquistare',
    'B14.1': 'Per finire, una major può emettere o riacquistare un blocco di azioni, ma non fare entrambe le cose.',
    'B14.3': 'Può riacquistare azioni dal mercato aperto alla quotazione del momento, che non si muove.',
  },
  B15: {
    heading: 'Le fasi',
    'B15.1-2':
      'Una fase si apre con il primo treno del suo tipo comprato o rimosso. Un primo treno 3 nella fase 1 porta dritti alla fase 3. Il 5P non apre nulla.',
    'B15.4': 'Nella fase 5 tutte le concessioni chiudono, senza rimborso.',
  },
  B16: {
    heading: 'La fine della partita',
    'B16.3': 'I giocatori possono anche accordarsi per smettere.',
    'B16.4': `Il tuo patrimonio è fatto di soldi, azioni alla loro quotazione, minor al doppio della loro, ${box.price('C1')} per concessione e tutto ciò che sta nel tuo paradiso fiscale, meno i debiti. Vince il più alto, e i pareggi restano tali.`,
  },
  BP0: {
    heading: 'Tutte le private',
    'BP0.1-3':
      'Una privata si vince all’asta, conta come un certificato e a fine partita non vale nulla. Il proprietario può cederla solo a una compagnia, che la tiene per sempre. Le private di una minor passano alla major che la assorbe.',
    'BP0.5':
      'La tessera di una privata si piazza nel passo dei binari, con le solite regole salvo indicazione contraria. Serve un collegamento, e una minor non va mai oltre il verde.',
    'BP0.7': 'Una tessera gratuita non paga terreno, grande città né fiume.',
  },
  BP: {
    heading: 'Le private, una per una',
    'BP1.1-3': 'La P1 dà gratis alla sua major il 5P: un normale treno 5, che conta per il limite e si può vendere.',
    'BP2.1-5': `La ${names.permanentLocal} dà l’LP; la P3 e la P4 un 2P ciascuna. Non arrugginiscono, stanno fuori dal limite e non soddisfano l’obbligo di avere un treno. Una compagnia ne tiene uno solo dei tre.`,
    'BP7.1-3': `Alla fine di ogni round azionario, il giocatore che ha la ${names.doubleCash} può far contare doppio i suoi soldi per l’ordine di turno. A una major dà invece una rendita che cresce con le fasi.`,
    'BP8.1-4': `La ${names.income[0]} e la ${names.income[1]} pagano il giocatore in base alla fase, e altrettanto si accumula sulla carta. La compagnia che ne acquisisce una prende quei soldi, e la privata chiude. Chiudono entrambe nella fase 7.`,
    'BP11.1-2': `La ${names.haven}, il paradiso fiscale, resta al giocatore. Una volta per round azionario, come unico acquisto del turno, può comprare un’azione di una major quotata di cui non ne ha e che il proprietario non ha venduto nel round. Il proprietario non deve avere debiti né aver fatto offerte in quel turno.`,
    'BP11.3-4':
      'La prima azione la paga il proprietario. Le altre il paradiso fiscale le paga solo con la propria cassa.',
    'BP11.5-7':
      'Le sue azioni contano come vendute ma per nessun limite, non danno la direzione e non si vendono mai. I dividendi restano lì, e a fine partita tutto conta per il proprietario.',
    'BP28.1-3': `La ${names.stationSwap} permette a una major, una volta, di rendere disponibile una stazione di scambio o di fare il contrario, nel passo dei binari o della stazione.`,
  },
});
