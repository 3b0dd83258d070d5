import type { rules as english } from '../en/rules.ts';
import type { Worded } from '../../../../guide/text/shape.ts';

export const rules: Worded<typeof english> = ({ us }) => ({
  A1: {
    'A1.2-3':
      'I posti non cambiano mai e nulla è lasciato al caso. Il primo giocatore apre l’asta, nella fase 2, con tutte le azioni nell’IPO. Segue il round azionario 1.',
    'A1.4':
      'Le opzioni si scelgono prima della partita: corsa migliore obbligatoria, più azioni marroni dall’IPO, un terzo treno 6 e vendite d’emergenza oltre il limite del mercato aperto.',
  },
  A2: {
    'A2.7':
      'Alla contesa partecipa solo chi ha già offerto. Comincia l’offerente più basso, poi si va in senso orario tra gli offerenti. Ognuno rilancia o passa, e chi ha passato può rilanciare più tardi. Quando tutti gli altri hanno passato di seguito, chi è in testa paga. Su 18xx.games è diverso: vedi AP1 e AP2.',
    'A2.10-11':
      'Se tutti passano e la SV è venduta, le private già comprate pagano il reddito e si riprende da chi ha la priorità. Passare in una contesa non conta a questo fine. Su 18xx.games è diverso: vedi AP3.',
    'A2.12': 'Chi compra la CA riceve gratis un’azione della PRR.',
    'A2.13':
      'Chi compra la BO riceve gratis il certificato del presidente della B&O, e ne fissa subito il prezzo di emissione.',
  },
  A3: {
    'A3.1':
      'A partire da chi ha la priorità, ognuno può vendere, fare un acquisto e vendere ancora. L’acquisto è un certificato del presidente, un’azione o la privata di un altro giocatore.',
    'A3.7-8':
      'Per il limite di certificati contano private e certificati azionari, ma non le azioni nelle zone gialla, arancione e marrone. L’arancione e la marrone sospendono anche il limite di possesso.',
    'A3.9-10':
      'Nella zona marrone puoi comprare in un turno più azioni della stessa compagnia, tutte dal mercato aperto. Un’opzione ammette anche quelle dell’IPO.',
    'A3.13-15':
      'Dal round azionario 2 i giocatori possono vendersi una privata, BO compresa, al prezzo che concordano. Nel turno di chi compra è il suo acquisto; nel turno di chi vende non è l’acquisto di nessuno. Su 18xx.games è diverso: vedi AP6 e AP7.',
    'A3.16':
      'Solo il primo acquirente della CA riceve un’azione della PRR. Una partita importata segue 18xx.games, che riassegna l’azione o rifiuta la vendita.',
  },
  A4: {
    'A4.3': 'Un Diesel fa quante fermate vuole. Le aree esterne rendono il valore alto dalla fase 5.',
  },
  A5: {
    'A5.2': 'La SV non ha abilità, e la CA nessuna oltre alla sua azione.',
    'A5.3':
      'La compagnia che possiede la CS può piazzare una volta un paese giallo in B20, se è vuoto: gratis, senza collegamento, in ogni momento del turno e in aggiunta alla tessera normale.',
    'A5.4': `La compagnia che possiede la DH può piazzare la tessera 57 in F16, se è vuoto, senza collegamento. È la sua tessera del turno, e costa i ${us.terrain('F16')} della montagna.`,
    'A5.5-6':
      'Decide poi subito se piazzarvi gratis la sua prossima stazione, come stazione del turno. L’occasione non torna. Una tessera normale in F16 annulla l’abilità.',
    'A5.7':
      'Il giocatore che possiede la MH può scambiarla con un’azione della NYC, dall’IPO o dal mercato aperto, entro il limite di possesso. La MH chiude.',
    'A5.8-9':
      'Può farlo nel proprio turno azionario, o tra due turni qualsiasi di un round azionario o operativo, ma non durante l’asta. Non vale né come acquisto né come turno. Su 18xx.games è diverso: vedi AP9.',
    'A5.10': 'Nessuna compagnia può comprare la BO, che chiude quando la B&O compra il primo treno.',
  },
  A6: {
    heading: 'Luoghi particolari',
    'A6.1':
      'Gli esagoni OO hanno due città e tessere proprie, dalla fase 3. Una rotta può visitarle entrambe; una compagnia può avere una stazione in una sola.',
    'A6.2': 'La ERIE si riserva tutto E11. Nessun altro vi piazza una stazione prima di lei.',
    'A6.3-5':
      'Se al primo turno della ERIE in E11 c’è una tessera, la città la sceglie il suo presidente. Altrimenti la sceglierà chi piazza la tessera verde.',
    'A6.6-7': 'New York ha due città distinte e tessere proprie. Baltimora e Boston vogliono le tessere B.',
    'A6.8':
      'Altoona ha una circonvallazione. Il treno che la usa non conta la città e non ne è bloccato. Le due vie condividono gli stessi accessi.',
    'A6.9': 'Il Canada occidentale e il Golfo occupano due esagoni ciascuno, e contano come una sola fermata.',
  },
  A7: {
    'A7.2-4':
      'Il presidente può aggiungere soldi solo se la tesoreria non arriva al treno più economico della banca: per quel treno, o per quello di un’altra compagnia fino al prezzo stampato. Prima si spende la tesoreria. Un treno basta a estinguere l’obbligo. Su 18xx.games è diverso: vedi AP5.',
    'A7.5':
      'Se tesoreria e presidente insieme non arrivano al treno più economico della banca, il presidente vende azioni, di qualunque compagnia e in qualunque ordine. Le quotazioni scendono come sempre. Può vendere anche una privata, a un giocatore consenziente. Su 18xx.games è diverso: vedi AP4.',
    'A7.7':
      'Il limite del mercato aperto resta valido, salvo la regola della casa. Si può perdere la presidenza di un’altra compagnia, ma non di questa.',
  },
  AP: {
    heading: 'Come da regolamento, e come su 18xx.games',
    AP1: 'Da regolamento, chi passa in una contesa vi resta, con l’offerta ancora impegnata, e può rilanciare più tardi. La contesa finisce quando, dall’ultimo rilancio, hanno passato di seguito tutti tranne chi è in testa. Su 18xx.games chi passa è fuori, e l’offerta si libera.',
    AP2: 'Da regolamento, apre la contesa l’offerente più basso, poi il turno gira in senso orario tra gli offerenti. Su 18xx.games tocca sempre all’offerta più bassa.',
    AP3: 'Da regolamento, quando tutti hanno passato e la SV è venduta, si riprende da chi ha la priorità. Su 18xx.games si riprende dal giocatore seguente.',
    AP4: 'Da regolamento, il presidente a cui mancano soldi per un treno obbligatorio può vendere una privata a un giocatore consenziente, a qualunque prezzo. Non è mai un obbligo, e una privata invenduta non rimanda la bancarotta. Su 18xx.games si vendono solo azioni.',
    AP5: 'Da regolamento, il presidente aggiunge soldi solo se la tesoreria non arriva al treno più economico della banca. Su 18xx.games può aggiungerne anche quando ci arriva, per il treno di un’altra compagnia.',
    AP6: 'Da regolamento, una privata può passare di mano anche nel turno azionario di chi vende. È una vendita, e non consuma l’acquisto di nessuno. Su 18xx.games si può solo nel turno di chi compra.',
    AP7: 'Da regolamento, un giocatore può comprare la BO da un altro; è vietato solo alle compagnie. Su 18xx.games è vietato a tutti.',
    AP8: 'Da regolamento, se più compagnie devono scartare, decide per prima quella con la quotazione più alta. Su 18xx.games scartano in qualunque ordine.',
    AP9: 'Da regolamento, la MH si scambia nel turno azionario del proprietario, o tra due turni di chiunque: cioè finché il giocatore o la compagnia seguente non ha fatto una mossa. Su 18xx.games si scambia in ogni momento.',
  },
});

export const remarks = {
  'C9.6': 'Nel 1830, da regolamento, scarta per prima la quotazione più alta: vedi AP8.',
  'C4.4': 'Nel 1830 non deve averla nemmeno il resto dell’esagono.',
  'C5.14': 'Nel 1830 la corsa deve rendere il massimo possibile, salvo che l’opzione sia disattivata.',
};
