import type { Worded } from '../../../../guide/text/shape.ts';
import type * as english from '../en/rules.ts';

export const britishRules: Worded<typeof english.britishRules> = ({ box }) => ({
  G1: {
    heading: 'La preparazione',
    'G1.1': `Si gioca da ${box.fewest} a ${box.most}, con le minor da 1 a ${box.minors}, ${box.majors} concessioni e le private da P1 a P${box.privates}. In cima alle pile vanno la M24, la concessione della LNWR e la P1. Questa parte dà le regole proprie della Gran Bretagna, la successiva quelle di tutta la famiglia.`,
    'G1.2':
      'La LNWR ha dieci certificati da un’azione, e la concessione paga per intero il primo. Nel primo turno piazza la sede a Londra e il segnalino di destinazione a Manchester, senza collegamento, aggiungendo un posto se serve.',
  },
  G2: {
    heading: 'La borsa',
    'G2.1': `La borsa è una griglia. Un passo a sinistra all’inizio di una riga scende, uno a destra in fondo sale. ${box.endPrice} chiude la partita.`,
    'G2.2':
      'Una major venduta del tutto sale di una riga. Se sopra non c’è una casella scende a destra, sulla stessa quotazione, oppure resta ferma.',
    'G2.3':
      'Ogni azione venduta o emessa fa scendere la quotazione di una riga, fin dove arriva la colonna. Una vendita si paga alla quotazione di prima, un’emissione a quella di dopo.',
    'G2.4': 'Una major si può vendere più volte in un turno o in un’emergenza, ogni volta alla quotazione del momento.',
  },
  G3: {
    heading: 'I binari',
    'G3.1-2':
      'Fiumi, colline e montagne si pagano con la prima tessera dell’esagono. Bristol, Birmingham e Manchester fanno pagare quella verde.',
    'G3.3': `Un estuario costa ${box.estuary} da ciascuna sponda, quando i binari di quell’esagono lo toccano per la prima volta.`,
    'G3.4': `Londra ha sei città che non si fondono mai. La sua prima tessera è gialla, e ognuna costa ${box.london}. Stazioni e riserve restano sul proprio lato.`,
    'G3.5':
      'Ogni esagono attorno a Londra è l’accesso a una città. Ne sono titolari il direttore della compagnia di quella città, chi ne ha la concessione e il direttore della minor 14, se ha sede lì. La prima tessera richiede il consenso di un titolare. Se non ce ne sono, deve portare a Londra.',
    'G3.6':
      'Swansea ha una città e un paese, e una rotta può visitarli entrambi. Il paese sparisce con la prima tessera.',
    'G3.7':
      'Dal verde, Plymouth, Portsmouth e Brighton accettano solo le tessere T, che non vanno su un binario dritto. I paesi singoli arrivano al grigio; quelli doppi non hanno migliorie.',
    'G3.8-9': `La Manica parte gialla, senza binari. Ognuna delle sue tre migliorie costa ${box.channel}; la marrone e la grigia aggiungono un posto, e hanno due binari per la Francia.`,
  },
  G4: {
    heading: 'Le stazioni',
    'G4.1': `La minor 14 paga ${box.slotFee} per un posto in più in una qualsiasi città di Londra, e in quel turno non costruisce. Il posto resta per sempre.`,
    'G4.2-4':
      'Ogni città di Londra è riservata a una compagnia, e si libera solo se questa è una minor che esce dal gioco. Una major può avere stazioni in più d’una. Finché la minor 14 non parte o esce, l’ultimo posto libero di Londra non basta a dare a una major il passo della stazione.',
    'G4.5': 'La SECR non paga la stazione nella Manica. Per il resto è la sua stazione del turno.',
  },
  G5: {
    heading: 'Le rotte',
    'G5.1':
      'Gli esagoni grigi con un valore sono città, e accolgono stazioni. Aberdeen, Highlands, Holyhead, Mid Wales, Fishguard e Cornwall possono solo chiudere una rotta. Una rotta visita al massimo una città di Londra.',
    'G5.2': 'Da ogni lato di Mid Wales partono due binari paralleli, e ognuno può portare un treno.',
    'G5.3':
      'Una rotta visita la Manica e la Francia insieme, o nessuna delle due. Contano come una fermata, con il valore della Francia, e una stazione nella Manica è una stazione in quella fermata. Se la Manica è bloccata lo sono entrambe, e nessun treno locale ci va.',
    'G5.4':
      'Due linee uniscono Merthyr Tydfil e Pontypool, e in una corsa se ne può usare una sola. Una rotta può attraversare una delle due città e finire nell’altra, mai attraversarle entrambe. Una stazione in una non raggiunge nulla oltre l’altra.',
    'G5.5':
      'La P13 e la P14 danno una carrozza Pullman ciascuna, a una major o a una minor. Il treno che la aggancia conta solo le città, e si ferma in quanti paesi vuole.',
  },
  G6: {
    heading: 'La fine della partita',
    'G6.1': `Se la banca salta in un round operativo, la partita termina con quella serie. Se in un round operativo una quotazione tocca ${box.endPrice}, termina con quel round. Se l’una o l’altra cosa accade in un round azionario, segue un round operativo. Vale la prima che scatta.`,
  },
  G7: {
    heading: 'Le private britanniche',
    'G7.1-2':
      'Una tessera di P2, P8, P10 o P11 è una delle pose normali del turno, e deve rientrarvi. Le private da P19 a P21 ci sono solo nel 1822+ e nello scenario del nord.',
    'G7.3':
      'La P2 sostituisce una volta un paese singolo con un binario semplice del colore successivo che ne conservi tutte le uscite.',
    'G7.4': 'La P11 dà una volta una miglioria anticipata, come miglioria del turno, anche a una major nella fase 2.',
    'G7.5': `La compagnia che acquisisce la P8 sceglie una volta per tutte. O riceve una tessera gratuita su un esagono che fa ancora pagare una collina o una montagna, oppure ${box.offHill} di sconto su ognuno di questi esagoni, tranne le colline meno care.`,
    'G7.6': `Con la P10 ogni fiume costa ${box.offRiver} in meno. Per due volte toglie anche ${box.estuary} da una tessera con una nuova uscita su un estuario, e poi chiude.`,
    'G7.7':
      'La P12 dà una volta una miglioria o una tessera gialla, a una major anche due gialle, al costo normale. Si piazzano insieme, prima di tutte le pose normali o dopo; una major che ne ha fatta una rinuncia alla seconda.',
    'G7.8':
      'Una tessera può usarne più d’una tra P2, P8, P10, P11 e P12, ma mai la P8 con la P10 o la P11. Deve rispettare le condizioni di ognuna, e conta come uso di ognuna. Una minor che combina la P10 con la P12 perde entrambi gli usi della P10.',
    'G7.9': `Con la P5 una major piazza una volta una stazione di scambio nella Manica, gratis e senza collegamento, oltre alla stazione del turno. Se la Manica è piena prima la migliora, per ${box.channel}, come miglioria del turno. Oppure rende soltanto disponibile una stazione di scambio.`,
    'G7.10':
      'La P21 richiede una stazione a Hull o a Grimsby. Al posto di tutte le pose normali dà una tessera gratuita su una delle due o su entrambe, ognuna con una nuova uscita sull’estuario che le separa. Dalla fase 3 una può essere una miglioria, alla tessera 15.',
    'G7.11':
      'La P16, il paradiso fiscale, compra una sola azione in tutta la partita, a meno che l’opzione gli consenta di continuare.',
    'G7.12':
      'Nel passo dei binari, della stazione o delle azioni, la major con la P17 può spostare una volta un lotto che non sta in una casella d’asta, in fondo alla sua pila o subito dietro l’ultima casella.',
  },
  G8: {
    heading: 'Gli scenari',
    'G8.1-2': `Sud (MRS) e Nord (NRS) hanno ciascuno una parte della mappa e dei lotti, con meno soldi, treni e tessere. Un L costa ${box.regionalL}, e nella fase 2 si converte con ${box.regionalConversion}. Ogni quotazione da ${box.regionalEnd} in su chiude la partita.`,
    'G8.3':
      'A Sud, tre città grigie rappresentano Glasgow, Edimburgo e il Sud-Ovest, e possono solo chiudere una rotta.',
    'G8.4':
      'A Nord, Londra è fatta di tre città grigie, e una rotta ne visita una. Una major con una stazione in N29 non può comprarne lì una seconda. La prima tessera in M28 deve portare a Londra.',
  },
  G9: {
    heading: 'Il 1822+',
    'G9.1':
      'Il 1822+ aggiunge le minor da 25 a 30 e le private da P19 a P21. Le private formano tre pile: treni, binari e tutto il resto. Una della seconda, mai la P5, e due della terza escono dal gioco, a meno che un’opzione le tenga.',
    'G9.2':
      'Ogni casella delle private mostra la prima della propria pila, e resta vuota quando questa finisce. Un’altra opzione mantiene la pila unica.',
  },
});

export const familyRules: Worded<typeof english.familyRules> = ({ box, poolLimit }) => ({
  B1: {
    'B1.2-3': `Minor, concessioni e private formano tre pile mescolate e scoperte. In ogni round azionario le prime ${box.minorBoxes}, ${box.concessionBoxes} e ${box.privateBoxes} occupano le caselle d’asta. Un lotto invenduto scorre in avanti.`,
    'B1.6-7': `Una major ha una sede, un segnalino di destinazione, una stazione da piazzare e ${box.exchangeStations} stazioni di scambio (la LNWR ${box.mostExchangeStations}). Queste entrano in gioco solo con le minor, la P5 e la P18.`,
  },
  B2: {
    'B2.13-15':
      'Una major si può vendere solo dopo che ha operato. Nella LNWR basta un’azione per vedersi passare la direzione.',
  },
  B6: {
    'B6.1-3':
      'Nel primo turno una compagnia piazza gratis la sede. La minor 14 paga la sua, e in quel turno non ha il passo dei binari.',
  },
  B10: {
    'B10.1-3':
      'I paesi contano come fermate. Nessun treno deve correre per forza, e nessuna corsa dev’essere la migliore.',
    'B10.6': 'Prima di ogni corsa la carrozza Pullman si può agganciare a un treno che non sia L, LP o E.',
    'B10.12':
      'La posta va in tesoreria e non fa parte degli incassi. Ogni contratto paga metà della somma dei due capolinea di una rotta, ma non con un treno locale.',
  },
  B12: {
    'B12.4': 'Le compagnie si vendono treni solo dalla fase 3. Il 2P, l’LP e la Pullman non si vendono mai.',
    'B12.6-7':
      'Per il limite contano solo i treni normali. In più una compagnia può avere un treno permanente e una Pullman.',
    'B12.14':
      'Se insieme non ci arrivano, il direttore vende azioni come nel round azionario, non più del necessario e senza perdere questa direzione. Dopo, il treno deve venire dalla banca.',
  },
  B13: {
    'B13.2':
      'Deve raggiungerne la stazione, il proprietario dev’essere d’accordo e la minor deve aver giocato due turni.',
  },
  B14: {
    'B14.2': `Dal secondo turno può emettere azioni della tesoreria, finché il mercato aperto ne ha il ${poolLimit}. Prima la quotazione scende di una riga per azione, poi tutte si pagano a quel prezzo più basso.`,
  },
  BP0: {
    'BP0.4':
      'Solo la P9 e la P16 danno un potere a un giocatore. Le altre funzionano per la compagnia che le possiede, nel suo turno, e mai mentre è in sospeso un’altra decisione.',
    'BP0.6': 'La P21 sostituisce tutte le pose normali del turno, e quindi non può seguirne una.',
  },
  BP: {
    'BP12.1-2':
      'La P11 migliora un binario semplice o un paese singolo dall’ultimo colore della fase al successivo. Le minor si fermano al verde.',
    'BP22.1-3': 'La P6 e la P7 sono contratti postali. Una major può averli entrambi, e allora li porta su due rotte.',
    'BP29.4': 'La P2 non si può usare su un paese doppio né su Swansea.',
  },
});

export const remarks = {
  'C5.9': 'Lo stesso vale per Londra nel 1822.',
  'C5.14': 'Nel 1822 va bene qualsiasi corsa lecita.',
};
