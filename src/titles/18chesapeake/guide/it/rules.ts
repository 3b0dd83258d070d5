import type { Worded } from '../../../../guide/text/shape.ts';
import type { rules as english } from '../en/rules.ts';

export const rules: Worded<typeof english> = ({ us, exported, holdingLimit, largePresidency, poolLimit, raise }) => ({
  A1: {
    'A1.2-3':
      'I posti non cambiano mai. Il primo giocatore apre l’asta, nella fase 2, con tutte le azioni nell’IPO. Segue il round azionario 1.',
  },
  A2: {
    'A2.3': 'Un’offerta impegna i soldi solo finché è in testa. Non si può abbassare né annullare.',
    'A2.5': `Un’offerta è un multiplo di ${raise}, e supera il valore nominale e ogni altra offerta su quella privata. Sostituisce la tua precedente. Puoi avere offerte su più private.`,
    'A2.12-13':
      'Due private portano subito azioni: la B&OR una della B&O, e la CV il certificato del presidente della compagnia estratta, di cui l’acquirente fissa il prezzo di emissione.',
  },
  A3: {
    'A3.1':
      'A partire da chi ha la priorità, ognuno può vendere e poi fare un acquisto: un certificato del presidente o un’azione.',
    'A3.4': `Per fondare una compagnia scegli il prezzo di emissione (${us.pars}) e lo paghi alla banca per ogni azione del certificato del presidente.`,
    'A3.7-8':
      'Per il limite di certificati contano private e certificati azionari, ma non le azioni nella zona gialla.',
  },
  A4: {
    'A4.3': 'Un Diesel fa quante fermate vuole.',
  },
  A5: {
    'A5.4': `La compagnia che possiede la C&OC può piazzare la tessera 57 in D2, se è vuoto, senza collegamento. È la sua tessera del turno, e costa gli ${us.terrain('D2')} della montagna.`,
    'A5.5-6':
      'Decide poi subito se piazzarvi gratis la sua prossima stazione, come stazione del turno. L’occasione non torna. Una tessera normale in D2 annulla l’abilità.',
  },
  K1: {
    heading: 'Dove 18Chesapeake è diverso dal 1830: la preparazione',
    'K1.1': `La banca ha ${us.bank}. L’unica opzione rende obbligatoria la corsa migliore. In due vale sempre il capitolo K7.`,
    'K1.2':
      'Prima dell’asta si estrae una compagnia per la CV, e tutti vedono quale. Lo decide il seme della partita. Nient’altro è lasciato al caso.',
  },
  K2: {
    heading: 'Differenze nell’asta',
    'K2.1-2': `Le offerte vanno di ${raise} in ${raise}. Un’offerta superata libera i soldi, e ti tiene comunque nella contesa per quella privata. Nessuna offerta può superare i tuoi soldi meno le tue offerte in testa su altre private.`,
    'K2.3':
      '18xx.games lascia che chi è stato superato vada oltre quel limite, per l’importo dell’offerta superata. Solo un’importazione accetta un’offerta simile. Se vince e non si può pagare, decade.',
    'K2.4':
      'Ogni volta che tutti passano dopo la vendita della D&R, le private pagano e poi viene esportato un treno. La fase può quindi cambiare durante l’asta.',
  },
  K3: {
    heading: 'Differenze nel round azionario',
    'K3.1': 'Prima si vende, poi si compra. Un acquisto conclude il turno.',
    'K3.2': `La borsa ha soltanto la zona gialla. Nessuno supera mai il ${holdingLimit} di una compagnia, né compra due certificati in un turno.`,
    'K3.3': 'I giocatori non si vendono mai private tra loro.',
  },
  K4: {
    heading: 'Binari, stazioni e rotte',
    'K4.1':
      'L’upgrade di un binario semplice deve servire: la compagnia deve poi raggiungere un tratto che la vecchia tessera non aveva. Una città può sempre avere un upgrade, perché rende di più.',
    'K4.2': 'Le tessere 7, 8 e 9 non finiscono mai. Le tessere grigie arrivano nella fase D.',
    'K4.3': 'Washington vuole le tessere DC: X1, X2, X6 e X8, in quest’ordine.',
    'K4.4':
      'Baltimora e Filadelfia hanno ciascuna due città distinte, e vogliono le tessere OO. Una rotta può visitarle entrambe; una compagnia può avere una stazione in una sola. Sulla tessera marrone si fondono, e conservano le stazioni e il posto riservato alla B&O.',
    'K4.5':
      'Pittsburgh e West Virginia Coal occupano due esagoni rossi ciascuna, e contano una volta sola per rotta. A3 è una città, sede della PLE: ogni rotta può finire lì.',
    'K4.6':
      'Gli esagoni rossi hanno quattro valori: giallo nella fase 2, verde nella 3 e nella 4, marrone nella 5 e nella 6, grigio nella fase D.',
  },
  K5: {
    heading: 'Treni ed esportazioni',
    'K5.1': `C’è un treno 2, un 3 e un 4 in più che nel 1830. Un treno 5 costa ${us.train('5')}, e un Diesel ${us.train('D')}, oppure ${us.tradeInPrice} con una permuta.`,
    'K5.2': `Dopo l’ultimo round operativo di ogni serie, il prossimo treno del deposito viene esportato se è un ${exported}. Nessuno lo paga. Un treno nel mercato aperto non parte mai, e nessuno parte se la partita finisce.`,
    'K5.3':
      'Un’esportazione apre una fase e fa arrugginire i treni come un acquisto. La serie seguente ha la lunghezza della nuova fase.',
    'K5.4':
      'La compagnia che resta oltre il limite di treni scarta all’apertura del round azionario, prima del turno di chiunque.',
  },
  K6: {
    heading: 'Le private, una per una',
    'K6.1':
      'Finché è di un giocatore, la D&R blocca K3, la C-P blocca H2 e I3, la B&S blocca F4 e G5, e la C&OC blocca D2. La D&R non ha abilità. Usare un’abilità non chiude nessuna privata.',
    'K6.2':
      'La compagnia che possiede la C-P o la B&S può piazzare una volta due tessere, una su ciascun esagono di quella privata: nel passo delle tessere, prima o dopo quella normale. Ognuna è un 8 o un 9, gratis e senza collegamento. Devono unirsi, e si piazzano una subito dopo l’altra.',
    'K6.3': 'Una tessera normale su uno dei due esagoni, di qualunque compagnia, annulla per sempre quell’abilità.',
    'K6.4':
      'La C&OC piazza la prima tessera a Berlin (D2), e può mettervi una stazione gratuita. È la tessera del turno, quindi non può seguirne una normale.',
    'K6.5': `La B&OR dà al primo acquirente un’azione della B&O, e non ha reddito. Resta aperta, conta come un certificato e come ${us.price('B&OR')} di patrimonio, e si può vendere a una compagnia, che non riceve azioni.`,
    'K6.6': `La CV dà il certificato del presidente del ${us.presidency} della compagnia estratta. Non si può vendere, e chiude quando quella compagnia compra il primo treno, da chiunque.`,
  },
  K7: {
    heading: 'In due',
    'K7.1-2': `Ogni certificato del presidente vale il ${largePresidency}, tranne quello della compagnia estratta. Sono tre azioni e un solo certificato, e costa il triplo del prezzo di emissione. Chi subentra deve averne altrettante, e chi lo cede può tenersi una o due delle sue azioni.`,
    'K7.3': `Quando una compagnia fa float, il resto della sua IPO passa al mercato aperto, senza pagamenti e senza muovere la quotazione. Il mercato può così superare il ${poolLimit}, e allora non si può vendere.`,
    'K7.4':
      'Quando chi non ne è presidente compra un’azione di una compagnia dal mercato aperto, prima una di quelle azioni esce dal gioco. Se era l’unica, non compra e non paga nulla. Resta comunque l’acquisto del turno, e servono i soldi.',
    'K7.5':
      '18xx.games toglie un’azione dal mercato aperto anche quando quel giocatore compra dall’IPO. Lo stesso vale in una partita giocata come su quel sito, l’unica che vi si può sempre esportare.',
    'K7.6':
      'Un’azione uscita dal gioco non è di nessuno e non rende nulla. Una compagnia che ha fatto float è venduta del tutto quando non ne resta nel mercato aperto.',
  },
});

export const remarks = { 'C5.14': 'In 18Chesapeake la corsa migliore è obbligatoria solo con l’apposita opzione.' };
