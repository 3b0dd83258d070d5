import { GOALS_1822CA } from '../../../titles/1822ca/guide/lessons.ts';
import { GOALS_1830 } from '../../../titles/1830/guide/lessons.ts';
import type { lessons as english } from '../en/lessons.ts';
import type { Worded } from '../shape.ts';

export const lessons: Worded<typeof english> = ({ money: $, us, ca, poolLimit }) => ({
  track: {
    name: 'Posare i binari',
    goal: `Fai guadagnare ${$(GOALS_1830.track)} alla C&O in questo turno.`,
    scene: 'Guidi la C&O, da Cleveland. Ha un treno 2 e una sola tessera, rivolta a ovest. A Chicago manca un esagono.',
    hint: 'Scegli l’esagono illuminato, prendi la curva larga e ruotala finché tocca l’area rossa. Poi fai correre il treno.',
    solved:
      'Un treno conta le fermate, non gli esagoni: l’aperta campagna non gli costa nulla. Con una tessera a turno si va piano, perciò progetta ogni linea con qualche turno di anticipo.',
    slips: {
      short:
        'La linea non arriva a Chicago, e il treno non ha dove andare. La tessera in G3 deve unire i tuoi binari all’area rossa.',
    },
  },
  upgrade: {
    name: 'Fare un upgrade',
    goal: `Fai guadagnare ${$(GOALS_1830.upgrade)} alla B&O in questo turno.`,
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
      'Hai venduto la tua unica azione della B&O, così il calo colpisce gli altri azionisti e non te. Con troppo poco da vendere sarebbe stata bancarotta: quando un tuo treno ha i giorni contati, tieni contanti o azioni vendibili.',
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
  bidding: {
    name: 'Fare offerte',
    goal: `Aggiudicati la M14 e la concessione della GWR, spendendo in tutto non più di ${$(GOALS_1822CA.budget)}.`,
    scene:
      'È il primo round azionario. La minor di London e la major di Hamilton sono vicine, e fatte l’una per l’altra. Se ne sono accorti anche gli altri.',
    hint: 'Apri su entrambe al valore nominale e chiudi il turno. Se ti superano, rispondi con il rilancio minimo. Poi passa fino a fine round.',
    solved:
      'Hai pagato solo a fine round, e solo le offerte in testa. Nella fase 1 una minor riceve lo stesso capitale qualunque sia il prezzo: ogni dollaro oltre il minimo è perso.',
    slips: {
      lost: 'Non le hai vinte entrambe. Il round finisce quando tutti passano di seguito: prima di passare, controlla di essere in testa.',
      dear: 'Sono tue, ma le hai pagate troppo. I piccoli rilanci scoprono il limite di un rivale a minor prezzo di un balzo.',
    },
  },
  'l-to-2': {
    name: 'Da L a 2',
    goal: 'Dai un treno 2 alla M14 in questo turno.',
    scene: `La M14 ha ${$(75)} e un treno L, che arrugginirà con il primo treno 3. Un treno 2 nuovo costa ${ca.train('2')}.`,
    hint: `Prima corri: metà degli incassi va in tesoreria. Poi gira la carta, per ${ca.conversion}.`,
    solved:
      'Il treno 2 può unire due città, e dura fino al primo 4. Essendo il primo del suo tipo ha anche aperto la fase 2, in cui si convertono le concessioni: la tua, ma anche quelle dei rivali.',
    slips: {
      local: 'La M14 non ha un treno 2. Per la conversione le servono gli incassi di questo turno e tutta la cassa.',
    },
  },
  'acquire-a-minor': {
    name: 'Assorbire una minor',
    goal: 'Fai assorbire la M14 alla GWR, in modo da avere metà della GWR e una sua stazione a London.',
    scene:
      'Possiedi la M14 e tre azioni della GWR. I binari della major arrivano a London, ed entrambe hanno già operato.',
    hint: 'Una major può pagare con un massimo di due azioni proprie. Una stazione di scambio può prendere il posto di quella della minor.',
    solved:
      'La GWR ha guadagnato un treno, soldi e una stazione gratuita, e tu hai trasformato in azioni una minor senza futuro. Più è salita la quotazione di una minor, più ne ricava il proprietario.',
    slips: {
      missed: 'La M14 è ancora per conto suo. L’occasione c’è una volta per turno, dopo l’acquisto dei treni.',
      shares: 'Hai preso più contanti e meno azioni. Così svuoti la major e non arrivi alla metà.',
      station: 'La stazione è finita sulla plancia, e piazzarla da lì si paga. Sostituire quella della minor è gratis.',
    },
  },
  destination: {
    name: 'Raggiungere la destinazione',
    goal: 'Porta sulla mappa il segnalino di destinazione della GWR.',
    scene: 'La destinazione della GWR è Windsor. La sua linea parte da Hamilton, passa per London e arriva a Sarnia.',
    hint: 'Piazza una città a Windsor. Il collegamento si verifica alla fine del passo dei binari, e non richiede un treno.',
    solved:
      'La stazione è gratuita, e trova posto anche in una città piena. Ora una rotta che tocca Hamilton e Windsor conta Windsor due volte, anche se per percorrerla servirà un treno 4.',
    slips: {
      unreached:
        'Nessuna linea unisce ancora Hamilton a Windsor. La destinazione ha bisogno di una tessera sua, con un binario verso Sarnia.',
    },
  },
  grain: {
    name: 'Trasportare il grano',
    goal: `Fai incassare ${$(GOALS_1822CA.grain)} alla GNWR in questo turno.`,
    scene:
      'Dal porto di Thunder Bay la GNWR tocca quattro elevatori di grano, ma il suo treno 3 fa solo tre fermate. Tu hai la P26, il treno del grano. In fondo alla linea c’è Regina.',
    hint: 'Fai acquisire la P26 alla GNWR, poi piazza Regina in modo che incontri i tuoi binari. Con il treno del grano gli elevatori non contano come fermate.',
    solved: `Due città, quattro elevatori e ${ca.portWithGrain} per il grano consegnato al porto, tutto con un treno 3. Senza il treno del grano ogni elevatore rende ${ca.elevator} in più, ma consuma una fermata.`,
    slips: {
      short:
        'Servono sia il treno del grano sia una tessera a Regina. Le private si acquisiscono a inizio turno, prima dei binari.',
    },
  },
});
