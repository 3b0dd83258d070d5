import type { LessonTexts } from '../../../../guide/text/shape.ts';
import type { Figures } from '../figures.ts';
import { GOALS, type lessons as positions } from '../lessons.ts';

export const lessons = ({ money: $, us, poolLimit }: Figures): LessonTexts<typeof positions> => ({
  track: {
    name: 'Posare i binari',
    goal: `Fai guadagnare ${$(GOALS.track)} alla C&O in questo turno.`,
    scene: 'Guidi la C&O, da Cleveland. Ha un treno 2 e una sola tessera, rivolta a ovest. A Chicago manca un esagono.',
    hint: 'Scegli G3, l’esagono con il bordo spesso, prendi la curva larga e ruotala finché tocca l’area rossa. Poi fai correre il treno.',
    solved:
      'Un treno conta le fermate, non gli esagoni: l’aperta campagna non gli costa nulla. Con una tessera a turno si va piano, perciò progetta ogni linea con qualche turno di anticipo.',
    slips: {
      short:
        'La linea non arriva a Chicago, e il treno non ha dove andare. La tessera in G3 deve unire i tuoi binari all’area rossa.',
    },
  },
  upgrade: {
    name: 'Fare un upgrade',
    goal: `Fai guadagnare ${$(GOALS.upgrade)} alla B&O in questo turno.`,
    scene:
      'Il primo treno 3 ha portato le tessere verdi. I tuoi due treni vanno da Baltimora a Washington e ad Atlantic City, e hai diritto a un upgrade.',
    hint: 'Quale fermata toccano entrambi i treni?',
    solved:
      'Baltimora paga ogni treno che vi si ferma, quindi il suo upgrade conta due volte. Ha anche guadagnato un’uscita, buona per una terza rotta.',
    slips: {
      short: 'Washington aiuta un treno solo, e un binario semplice nessuno. Cerca la fermata comune alle due rotte.',
    },
  },
  block: {
    name: 'Bloccare con una stazione',
    goal: 'Piazza una stazione che riduca la corsa migliore della PRR.',
    scene:
      'Guidi la C&O, che raggiunge Toledo e Pittsburgh. La PRR ha una sola stazione, ad Altoona, e il suo treno 3 arriva fino alla tua Cleveland.',
    hint: 'Una città con tutti i posti occupati non lascia passare le altre compagnie. Segui sulla mappa la rotta della PRR.',
    solved:
      'La PRR può ancora arrivare a Pittsburgh, ma non attraversarla, e perde tutto l’ovest. Una tessera verde aggiungerebbe un posto: attenzione all’upgrade.',
    slips: { open: 'La PRR corre come prima. Una stazione blocca solo dove il rivale deve transitare.' },
  },
  'best-run': {
    name: 'Trovare la corsa migliore',
    goal: 'Traccia le rotte che rendono di più alla B&O.',
    scene:
      'La B&O ha due treni 2, un treno 3 e una nuova stazione a Washington. Sulla mappa vedi le rotte del turno scorso. Scegli un treno, poi le sue fermate.',
    hint: 'Ogni rotta vuole una tua stazione, e ora ne hai due. Tre rotte corte possono batterne due lunghe.',
    solved:
      'Dare la rotta più lunga al treno più grande ne avrebbe lasciato fermo un altro. Le città pagano ogni treno che arriva: spezza la linea alle tue stazioni e contale due volte.',
    slips: { short: 'Esiste una corsa migliore. Avevano una rotta tutti e tre i treni?' },
  },
  dividend: {
    name: 'Pagare o trattenere',
    goal: 'Entro due turni compra un altro treno 3, senza lasciare la quotazione della B&O più bassa di adesso.',
    scene: `La B&O ha appena guadagnato ${$(180)}, ma la tesoreria è quasi vuota. Un treno 3 costa ${us.train('3')}. In questa serie resta un altro round operativo.`,
    hint: 'Trattenere riempie la tesoreria e sposta la quotazione a sinistra. Pagare la sposta a destra. Hai due decisioni.',
    solved:
      'Una corsa trattenuta ha pagato il treno, e un dividendo ha recuperato la quotazione. Ti è costato un dividendo e due caselle di crescita: trattieni per uno scopo, e non più del necessario.',
    slips: {
      'no-train':
        'Il turno è finito senza un nuovo treno. Il dividendo va agli azionisti: la tesoreria cresce solo se trattieni.',
      price: 'Trattenere due volte è costato due caselle. Per pagare il treno ne bastava una.',
    },
  },
  'train-rush': {
    name: 'Prevedere la corsa ai treni',
    goal: 'Fa’ in modo che la PRR abbia ancora un treno dopo il turno della NYC.',
    scene:
      'Guidi la PRR. I suoi tre treni 2 rendono bene, e ci sono ancora due treni 3 prima del 4 che li farà arrugginire. La NYC ha appena fatto float e opera subito dopo di te.',
    hint: `Guarda la tesoreria della NYC, poi somma il deposito: ${us.train('3')}, ${us.train('3')} e ${us.train('4')}. Che cosa può permettersi la PRR se trattiene?`,
    solved:
      'Hai rinunciato a un dividendo, e la PRR ha un treno che dura fino al primo 6. Prima di ogni dividendo conta i treni che mancano a quello fatale, e i soldi di tutti coloro che operano prima del tuo prossimo turno.',
    slips: {
      rusted: `La NYC ha comprato fino al treno 4, e i tuoi tre sono spariti. Al prossimo turno la PRR non guadagna nulla e deve comprare un treno da ${us.train('4')}, in parte di tasca tua. Due treni nel deposito non proteggono da una tesoreria piena.`,
    },
  },
  'start-the-rush': {
    name: 'Scatenare la corsa ai treni',
    goal: 'Lascia la PRR senza treni prima della fine del tuo turno.',
    scene:
      'La stessa partita, dall’altra parte del tavolo. Hai appena portato al float la NYC, e la PRR ha distribuito una volta di troppo.',
    hint: 'Il deposito vende in ordine, e puoi comprare tutti i treni che la cassa e il limite di treni ti consentono.',
    solved:
      'Sei treni 2 sono arrugginiti, e ora il presidente della PRR deve pagare un treno 4. Ne ha perso uno anche la tua C&O, che però aveva già i 3. A chi insegue conviene accelerare; a chi ha i treni vecchi, aspettare.',
    slips: {
      slow: 'I treni 2 corrono ancora. Li fa arrugginire solo il primo treno 4, in vendita quando finiscono i 3.',
    },
  },
  'forced-purchase': {
    name: 'Reggere un treno obbligatorio',
    goal: 'Procura un treno alla PRR senza perdere più patrimonio dei soldi che devi aggiungere.',
    scene:
      'I treni della PRR sono arrugginiti, e tu hai speso i contanti in azioni. Tesoreria e portafoglio insieme non arrivano a un treno 4: devi vendere.',
    hint: 'Una vendita si paga alla quotazione di oggi, che scende solo dopo. Chi ci rimette, con quel calo?',
    solved:
      'Hai venduto la tua unica azione della B&O, così il calo colpisce gli altri azionisti e non te. Con troppo poco da vendere, dalla bancarotta ti avrebbe salvato solo un rivale disposto a comprarti una privata, e su 18xx.games nemmeno quello. Quando un tuo treno ha i giorni contati, tieni contanti o azioni vendibili.',
    slips: {
      dear: 'La PRR ha il suo treno, ma la vendita ha svalutato azioni che possiedi ancora. Un’altra vendita non ti sarebbe costata nulla.',
    },
  },
  dump: {
    name: 'Scaricare una compagnia',
    goal: 'Liberati della presidenza della PRR in questo turno.',
    scene:
      'La PRR non ha treni e ha pochi soldi: dovrà pagare il presidente. Cioè tu, con sei azioni. Carlo ne ha due e gioca dopo di te.',
    hint: `La presidenza passa a chi ha più azioni di te, e almeno il ${us.presidency}. Il mercato aperto accoglie fino al ${poolLimit}.`,
    solved:
      'Hai incassato cinque azioni a prezzo pieno, e a Carlo restano una compagnia svalutata e un treno da comprare. Servivano tre cose: un secondo azionista con due azioni, spazio nel mercato aperto e giocare per primi.',
    slips: {
      kept: 'Carlo ha fiutato il pericolo e ha venduto un’azione. Senza nessuno che possa prendere il certificato del presidente, la PRR resta tua. Dovevi scendere subito sotto la sua quota: un pareggio non basta.',
    },
  },
  'avoid-a-dump': {
    name: 'Non farsi scaricare una compagnia',
    goal: 'Arriva alla fine del round azionario senza diventare presidente della PRR.',
    scene:
      'Hai due azioni della PRR, che è senza treni e con pochi soldi. Carlo, il presidente, non vede l’ora di disfarsene. Per fortuna la priorità è tua.',
    hint: 'Il certificato del presidente vale due azioni. Non si può rifilare a chi ne ha meno.',
    solved:
      'Una sola azione della compagnia di un rivale è sempre sicura. Tienine due solo se ha un treno duraturo, o se hai la certezza di giocare prima del presidente.',
    slips: {
      dumped:
        'Carlo ha venduto cinque azioni, e la PRR è tua, con il conto del treno. Avevi un turno per scendere sotto le due azioni.',
    },
  },
});
