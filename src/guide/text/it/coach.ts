import type { coach as english } from '../en/coach.ts';
import type { Worded } from '../shape.ts';

export const coach: Worded<typeof english> = ({ count }) => ({
  watch: 'Attenzione',
  switchOff: 'Spegni l’allenatore',
  steps: {
    stock: [
      'Trasforma i contanti in azioni, che rendono dividendi e salgono. Fonda una compagnia, o entra in una che ha buoni treni.',
      'Bastano due azioni della compagnia di un rivale per ritrovartene presidente. La priorità va a chi siede dopo l’ultimo che compra o vende.',
    ],
    track: [
      'I binari portano i treni a fermate migliori. Punta alle città, e migliora quelle usate da più treni.',
      'Il terreno si paga con i soldi che servono per i treni, e i rivali possono usare tutto ciò che costruisci.',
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
    discard: [
      'Il limite di treni è sceso, e quelli di troppo finiscono gratis nel mercato aperto.',
      'Tieni quelli che arrugginiscono più tardi. Un rivale può comprare il treno che scarti.',
    ],
    route: [
      'Guarda il tabellone: i binari uniscono una sua stazione a un’altra fermata?',
      'Se sì, la compagnia deve comprare subito un treno.',
    ],
    'pick-city': [
      'Questo esagono ha più città, e la stazione va in una di esse.',
      'Ogni città ha le sue uscite: guarda dove portano.',
    ],
  },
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
