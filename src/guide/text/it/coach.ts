import type { coach as english } from '../en/coach.ts';
import type { Worded } from '../shape.ts';

export const coach: Worded<typeof english> = ({ us, ca, count }) => ({
  watch: 'Attenzione',
  switchOff: 'Spegni l’allenatore',
  steps: {
    auction: [
      'Le private ti danno un reddito subito, e più avanti puoi venderle alla tua compagnia fino al doppio del valore nominale.',
      `Tieni da parte quanto serve per un float: il ${us.float} al prezzo di emissione minimo, ${us.lowestPar} ad azione.`,
    ],
    par: [
      'Il prezzo di emissione è quanto costano le azioni, e decide il capitale della compagnia.',
      'Un prezzo alto compra più treni, ma devi poterti permettere le azioni necessarie al float.',
    ],
    stock: [
      'Trasforma i contanti in azioni, che rendono dividendi e salgono. Fonda una compagnia, o entra in una che ha buoni treni.',
      'Bastano due azioni della compagnia di un rivale per ritrovartene presidente. La priorità va a chi siede dopo l’ultimo che compra o vende.',
    ],
    'player-order': [
      'Nel prossimo round azionario comincia il più ricco.',
      'Raddoppiare non costa nulla, ma chi gioca per ultimo vede le offerte degli altri.',
    ],
    'first-train': [
      'Una minor nuova può comprare ora un treno L e farlo correre già in questo turno.',
      'Senza, non incassa nulla e la quotazione scende.',
    ],
    'acquire-privates': [
      'Il potere di una privata funziona solo quando è di una compagnia.',
      'Non ricevi nulla in cambio, e perdi la rendita. Cedila quando il potere serve.',
    ],
    track: [
      'I binari portano i treni a fermate migliori. Punta alle città, e migliora quelle usate da più treni.',
      'Il terreno si paga con i soldi che servono per i treni, e i rivali possono usare tutto ciò che costruisci.',
    ],
    'power-station': [
      'La privata offre una stazione gratuita: ora o mai più.',
      'Consuma una delle poche stazioni della compagnia.',
    ],
    destination: [
      'La linea unisce sede e destinazione, e questo vale una stazione gratuita.',
      'Una rotta che le tocca entrambe conta due volte la destinazione.',
    ],
    station: [
      'Una stazione fa partire rotte da un’altra città, ti garantisce il passaggio e può chiuderlo ai rivali.',
      'Le stazioni sono poche e non si spostano. Tienine una per la città di cui non puoi fare a meno.',
    ],
    run: [
      'Ogni treno incassa il valore delle sue fermate. Se l’aiuto è attivo, Binario ha già trovato la corsa migliore.',
      'Un treno senza rotta vuol dire che servono altri binari, o un’altra stazione.',
    ],
    dividend: [
      'Pagare arricchisce gli azionisti e alza la quotazione. Trattenere mette da parte per i treni, e la abbassa.',
      'Paga, a meno che alla compagnia non serva presto un treno che non può permettersi.',
    ],
    trains: [
      'I treni sono l’unica fonte di ricavi, e ogni nuovo tipo avvicina i vecchi alla ruggine.',
      'Chiediti quante volte correrà un treno prima di arrugginire, e a chi il tuo acquisto toglierebbe i suoi.',
    ],
    privates: [
      'La compagnia può comprare la privata di un giocatore. Venderle la tua al prezzo massimo sposta i suoi soldi nelle tue tasche.',
      'Quei soldi poi mancheranno per i treni. Il primo treno 5 chiude tutte le private.',
    ],
    minor: [
      'Assorbire una minor porta la sua cassa, i suoi treni e la sua stazione.',
      'Il suo prezzo sale a ogni corsa, ma i treni grandi non può permetterseli. Non aspettare che il suo arrugginisca.',
    ],
    'minor-payment': [
      'Il proprietario della minor si paga in azioni, in contanti o con entrambi.',
      'Le azioni risparmiano la cassa della major, che però non potrà più venderle.',
    ],
    'minor-station': [
      'La major può prendere gratis il posto della minor sulla mappa.',
      `Una stazione spostata sulla plancia costa ${ca.station(1)} da piazzare.`,
    ],
    'bonus-track': [
      'L’assorbimento dà diritto a un’altra tessera o miglioria.',
      'Puoi costruire dalla stazione appena ottenuta.',
    ],
    shares: [
      'Emettere procura soldi alla major. Riacquistare le riporta azioni di cui poi incassa i dividendi.',
      'Ogni azione emessa abbassa la quotazione. Emetti ora, se i soldi servono per il treno del prossimo turno.',
    ],
    discard: [
      'Il limite di treni è sceso, e quelli di troppo finiscono gratis nel mercato aperto.',
      'Tieni quelli che arrugginiscono più tardi. Un rivale può comprare il treno che scarti.',
    ],
    'pick-city': [
      'Questo esagono ha più città, e la stazione va in una di esse.',
      'Ogni città ha le sue uscite: guarda dove portano.',
    ],
    'power-choice': ['La privata che hai usato richiede un’ultima decisione.', 'Dopo non si può cambiare.'],
  },
  stockWithBids: [
    'Punta su una minor per incassare da subito, e su una concessione vicina in cui farla crescere. Più avanti, compra azioni delle major.',
    'Un gettone resta sul suo lotto anche se ti superano. Ogni minor senza offerte fa correre più in fretta il deposito.',
  ],
  warnings: {
    noTrain: (corporation) =>
      `La ${corporation} non ha treni. Ciò che manca alla tesoreria per comprarne uno può uscire dalle tue tasche.`,
    rust: (corporation, by, ahead) =>
      `Il primo treno ${by} lascia a piedi la ${corporation}, ${ahead === 0 ? 'ed è già in vendita' : `e prima di quello il deposito ha solo ${count(ahead, 'treno', 'treni')}`}.`,
    dump: (corporation) =>
      `Alla ${corporation} servirà presto un treno, e tu ne hai abbastanza azioni da ritrovartela in mano.`,
    unfloated: (corporation) => `La ${corporation} non ha fatto float. Non opera finché non si vendono altre azioni.`,
    tiedUp: (free) => `Le tue offerte ti lasciano ${free} da spendere.`,
    bank: (cash) => `Alla banca restano ${cash}. La fine è vicina, e le tesorerie non conteranno nulla.`,
    lastRounds: 'Sono gli ultimi round. Contano solo i tuoi soldi e le tue azioni, quindi trattenere serve a poco.',
  },
});
