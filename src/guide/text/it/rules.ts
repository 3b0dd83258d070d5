import type { rules as english } from '../en/rules.ts';
import type { Worded } from '../shape.ts';

export const rules: Worded<typeof english> = ({ poolLimit, lastRound }) => ({
  C1: {
    heading: 'La mappa',
    'C1.1-4':
      'Un esagono si indica con lettere e numero. Una tessera può essere ruotata in sei posizioni, e i suoi binari si uniscono a quelli vicini dove entrambi toccano il lato comune.',
    'C1.5':
      'Un lato è chiuso se è il bordo della mappa, un confine invalicabile o il fianco senza binari di un esagono grigio, rosso o blu.',
    'C1.6':
      'Le tessere si piazzano sul terreno libero e sugli esagoni stampati in giallo. Quelli stampati in grigio, rosso e blu non cambiano mai.',
  },
  C2: {
    heading: 'Binari e collegamenti',
    'C2.1-2':
      'I treni seguono i binari e non invertono mai la marcia. A uno scambio, dal tronco si può prendere l’uno o l’altro ramo, ma non si passa da un ramo all’altro. Due linee che si incrociano soltanto non sono collegate.',
    'C2.3-5':
      'Negli snodi ogni linea è collegata a tutte le altre. Due binari paralleli sullo stesso lato sono tratti distinti. Alcune località di confine possono essere solo capolinea.',
    'C2.6':
      'Una città è bloccata per una compagnia quando le stazioni altrui ne occupano tutti i posti. Un’area esterna è bloccata per tutti, un paese per nessuno. In una fermata bloccata un treno può partire o arrivare, ma non transitare.',
    'C2.7-9':
      'Una compagnia raggiunge tutto ciò a cui arriverebbe un treno di lunghezza illimitata partito da una sua stazione, senza invertire la marcia, ripassare su un binario o attraversare una fermata bloccata. Raggiunge anche ogni lato di un esagono in cui ha una stazione. Due città della stessa tessera sono luoghi distinti.',
    'C2.10': 'Una compagnia ha una rotta se da una sua stazione raggiunge una seconda fermata, di qualunque tipo.',
  },
  C3: {
    heading: 'Piazzare e migliorare le tessere',
    'C3.1':
      'Nella riserva dev’esserci una copia della tessera. Quella sostituita vi torna subito. Costruire non è mai obbligatorio.',
    'C3.2':
      'I colori vanno in ordine: giallo sul terreno libero, poi verde, marrone e grigio. La fase deve consentire il colore.',
    'C3.3':
      'La nuova tessera porta la stessa lettera di ciò che copre, o nessuna se non ce n’è. Pochi esagoni richiedono una lettera solo da un certo colore in poi.',
    'C3.4':
      'Il numero dei paesi non cambia, e nemmeno quello delle città. Le città possono fondersi solo sulle tessere con una lettera.',
    'C3.5':
      'Una miglioria conserva ogni collegamento: i lati uniti restano uniti, e un lato che portava a una città o a un paese ci porta ancora.',
    'C3.6':
      'Se entrambe le tessere hanno più città, ogni vecchia città tiene insieme le sue uscite e non perde posti. Le due città di una tessera OO o NY non si fondono mai.',
    'C3.7': 'Nessun binario può puntare verso un lato chiuso. Può invece finire contro qualsiasi altro lato vuoto.',
    'C3.8':
      'La compagnia deve raggiungere un lato su cui la nuova tessera ha un binario, oppure avere una stazione nell’esagono. Non occorre che il binario aggiunto le serva.',
    'C3.9': 'L’esagono non dev’essere bloccato da una privata.',
    'C3.10':
      'La tesoreria paga il costo indicato su ciò che viene coperto, più ogni lato di fiume che i binari dell’esagono toccano per la prima volta. Il presidente non può contribuire.',
    'C3.11': 'Stazioni e posti riservati passano alla città della nuova tessera che ne eredita i binari.',
    'C3.12':
      'Quando un esagono con più città riceve i primi binari, la compagnia che piazza la tessera sceglie, gratis, la città di ogni stazione già presente.',
    'C3.13': 'Confini, nomi, riserve su un intero esagono e blocchi delle private restano con qualunque tessera.',
    'C3.14':
      'In certi titoli alcune tessere entrano solo in certe posizioni, o solo dopo certe altre. Il tavolo propone esattamente quelle lecite.',
  },
  C4: {
    heading: 'Le stazioni',
    'C4.1':
      'Una compagnia usa le stazioni nell’ordine della plancia, a cominciare dalla sede. Una stazione resta dove viene piazzata.',
    'C4.2':
      'La stazione di sede si piazza gratis all’inizio del primo turno della compagnia. Non è la stazione di quel turno, e prima di allora non blocca nessuno.',
    'C4.3':
      'Ogni sede ha un posto riservato fin dall’inizio, anche se la compagnia non nasce mai. Gli altri posti della città sono aperti a tutti.',
    'C4.4':
      'Una volta per turno la compagnia può pagare la sua prossima stazione e piazzarla in una città che raggiunge. Serve un posto libero e non riservato, e la città non deve avere già una sua stazione.',
    'C4.5': 'Solo le città ospitano stazioni, comprese quelle stampate in grigio. I paesi e le aree esterne no.',
  },
  C5: {
    heading: 'Le rotte',
    'C5.1': 'In un round operativo ogni treno della compagnia percorre al massimo una rotta.',
    'C5.2': 'Una rotta è una linea continua, senza diramazioni, da una fermata a un’altra.',
    'C5.3': 'Ha almeno due fermate. Solo i treni locali, nei titoli che li hanno, possono correre in una sola città.',
    'C5.4': 'Ogni fermata toccata dalla linea fa parte della rotta: non se ne salta nessuna.',
    'C5.5': 'Almeno una fermata è una città con una stazione della compagnia.',
    'C5.6':
      'Un treno non fa più fermate del suo numero. Città, paesi e aree esterne contano uno ciascuno. La distanza non conta.',
    'C5.7': 'Una fermata bloccata può essere solo la prima o l’ultima.',
    'C5.8': 'Nessuna fermata si visita due volte, quindi una rotta non può finire dov’è cominciata.',
    'C5.9': 'Un’area esterna estesa su due esagoni si visita una volta sola.',
    'C5.10':
      'Per il resto una rotta può rientrare in un esagono su altri binari e contarne entrambe le fermate. Può ripassare da uno snodo solo con una fermata in mezzo.',
    'C5.11':
      'Nessun tratto di binario si usa due volte, né con un treno né con due. Perciò due treni non possono dividersi il tronco di uno scambio.',
    'C5.12':
      'I treni possono incontrarsi in una fermata, e ognuno ne incassa l’intero valore. Le corse delle altre compagnie non contano mai.',
    'C5.13':
      'Una rotta rende la somma delle sue fermate. Una fermata con più valori paga quello dell’ultimo colore consentito dalla fase.',
    'C5.14': 'Un titolo può rendere obbligatoria la corsa migliore.',
  },
  C6: {
    heading: 'Azioni e presidenti',
    'C6.1':
      'Di regola una compagnia ha dieci azioni, e il certificato del presidente ne vale due. Ognuna è invenduta, nel mercato aperto o di un giocatore. I giocatori non si scambiano mai azioni.',
    'C6.2':
      'Si compra per primo il certificato del presidente, scegliendo il prezzo di emissione. Fino ad allora la compagnia non è quotata e le sue azioni non si trattano.',
    'C6.3': 'Un’azione del mercato aperto costa la quotazione del momento, che va alla banca.',
    'C6.4':
      'Per comprare un’azione devi avere i soldi, non aver venduto quella compagnia in questo round, restare entro il limite di possesso ed essere sotto il limite di certificati prima dell’acquisto. Alcune zone della borsa sospendono i due limiti.',
    'C6.5':
      'Una vendita è un blocco di azioni di una sola compagnia. La banca le paga tutte alla quotazione del momento, che scende solo dopo.',
    'C6.6': `Nessuna vendita può portare il mercato aperto oltre il ${poolLimit} di una compagnia, nemmeno in emergenza.`,
    'C6.7':
      'Il certificato del presidente non finisce mai nel mercato aperto. Un presidente può scendere sotto la quota del certificato solo se un altro giocatore ha già quella quota.',
    'C6.8':
      'Chi supera il presidente, e ha abbastanza azioni per il suo certificato, gli subentra subito. Un pareggio non cambia nulla. Tra più candidati vince la quota maggiore, poi il primo in ordine dopo il vecchio presidente.',
    'C6.9':
      'Il nuovo presidente scambia azioni ordinarie con il certificato del presidente. Non si muovono soldi, e la compagnia conserva tutto ciò che ha.',
    'C6.10':
      'Quando un presidente si disfa della compagnia, prima avviene lo scambio e poi si vendono le azioni ordinarie. Il nuovo presidente non può rifiutare.',
  },
  C7: {
    heading: 'Il mercato azionario',
    'C7.1-2':
      'Una quotazione si muove di una casella alla volta. Su una griglia sale se non può andare a destra e scende se non può andare a sinistra; in cima e in fondo resta ferma. Su una riga sola, su vuol dire destra e giù sinistra.',
    'C7.3': 'Un segnalino che entra in una casella si mette dietro a quelli già presenti.',
    'C7.4':
      'L’ordine di mercato segue la quotazione. A parità viene prima il segnalino più a destra, poi quello più in alto, poi quello arrivato prima.',
    'C7.5':
      'A fine round azionario sale di una casella ogni compagnia che ha fatto float e ha tutte le azioni in mano ai giocatori.',
  },
  C8: {
    heading: 'I round',
    'C8.1-2':
      'A ogni round azionario segue una serie di round operativi. Quanti siano lo decide la fase alla fine del round azionario: una fase successiva non allunga la serie.',
    'C8.3': 'Un round operativo si apre con la banca che paga il reddito di ogni privata al proprietario.',
    'C8.4':
      'Poi le compagnie che hanno fatto float giocano un turno ciascuna, in ordine di mercato, guidate dai presidenti. Chi fa float durante il round aspetta il successivo.',
    'C8.5': 'Dopo una vendita d’emergenza si riordinano le compagnie che devono ancora operare.',
    'C8.6':
      'I passi di un turno hanno un ordine fisso. Ogni mossa appartiene al suo passo, e un passo concluso non torna.',
  },
  C9: {
    heading: 'Treni e fasi',
    'C9.1': 'Il deposito vende i treni in ordine, e il mercato aperto tutti quelli che ha, sempre al prezzo stampato.',
    'C9.2':
      'I treni si comprano dopo la corsa, uno alla volta. Ogni acquisto produce tutti i suoi effetti prima del successivo.',
    'C9.3':
      'Una compagnia al limite di treni non può comprare, nemmeno se l’acquisto farebbe arrugginire i suoi. Non può rottamarne uno per fare posto.',
    'C9.4':
      'Nel proprio turno una compagnia può comprare il treno di un’altra, a qualunque cifra intera che possa pagare e che i due presidenti accettino. I treni non si rivendono mai alla banca.',
    'C9.5':
      'Il primo treno di un nuovo tipo apre subito la sua fase. Entrano in vigore limiti e colori, i vecchi treni arrugginiscono senza rimborso, seguono gli altri effetti della fase e chi è oltre il limite scarta.',
    'C9.6-7':
      'Una compagnia oltre il limite cede gratis al mercato aperto i treni scelti dal presidente. Il gioco aspetta che tutte l’abbiano fatto.',
    'C9.8':
      'Una compagnia obbligata ad avere un treno non può chiudere il turno senza. Può scegliere uno qualsiasi di quelli alla portata della tesoreria.',
    'C9.9':
      'Tra i treni della banca, il presidente può contribuire solo al più economico. La tesoreria si svuota e il presidente mette esattamente il resto.',
    'C9.10':
      'Se insieme non ci arrivano ancora, il presidente vende azioni con le solite regole, ma non può perdere la presidenza della compagnia di turno.',
  },
  C10: {
    heading: 'Il denaro',
    'C10.1':
      'Tutte le somme sono numeri interi. Nessuno spende più di quanto ha, e i soldi si muovono solo quando lo dice una regola.',
    'C10.2':
      'La banca paga sempre. Salta la prima volta che scende sotto zero, e resta saltata anche se i soldi rientrano.',
    'C10.3': `Una partita ancora in corso dopo il round azionario ${lastRound} finisce lì.`,
  },
  F: {
    heading: 'Partite e registrazioni',
    'F1.1':
      'Una partita appartiene a un titolo che Binario conosce, con una revisione delle regole che questa versione sa giocare.',
    'F1.3': 'Ogni giocatore ha un nome, di lunghezza ragionevole e diverso dagli altri.',
    'F1.5': 'Il seme che mescola le pile è un numero intero, da zero in su.',
    'F2.2': 'Una mossa spetta al giocatore o alla compagnia che deve decidere.',
    'F3.7': 'Dopo la fine della partita non ci sono altre mosse.',
    F4: 'Una mossa nomina solo esagoni, tessere, compagnie e giocatori presenti nella partita.',
    'F7.4': 'In una partita importata ogni rotta deve correre su binari che esistono.',
    'FB3.3': 'In una partita importata ogni scelta dev’essere tra quelle possibili in quel momento.',
    'FB6.6':
      '18xx.games ha accettato alcune rotte contrarie alle regole. Restano valide nella parte importata di una partita, ma non si possono rigiocare.',
  },
});
