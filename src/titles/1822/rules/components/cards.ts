import { ANY, card, lotsOf, MAJORS } from '../../../../families/1822/rules/printing.ts';
import { majors, minors } from './charters.ts';

const privates = [
  card('P1', 'Butterley Engineering Company', 5, MAJORS, '5'),
  card('P2', 'Middleton Railway', 10, ANY, '2'),
  card('P3', 'Shrewsbury and Hereford Railway', 0, MAJORS, '2'),
  card('P4', 'South Devon Railway', 0, MAJORS, '2'),
  card('P5', 'London, Chatham and Dover Railway', 10, MAJORS, '3'),
  card('P6', 'Leeds & Selby Railway', 10, MAJORS, '3'),
  card('P7', 'Shrewsbury and Birmingham Railway', 10, MAJORS, '3'),
  card('P8', 'Edinburgh and Glasgow Railway', 10, ANY, '3'),
  card('P9', 'Midland and Great Northern Joint Railway', 10, ANY, '3'),
  card('P10', 'Glasgow and South-Western Railway', 10, ANY, '3'),
  card('P11', 'Bristol & Exeter Railway', 10, ANY, '2'),
  card('P12', 'Leicester & Swannington Railway', 10, ANY, '3'),
  card('P13', 'York, Newcastle and Berwick Railway', 10, ANY, '5'),
  card('P14', 'Kilmarnock and Troon Railway', 10, ANY, '5'),
  card('P15', 'Highland Railway', 0, ANY, '2'),
  card('P16', 'Off-Shore Tax Haven', 0),
  card('P17', 'Lancashire Union Railway', 10, MAJORS, '2'),
  card('P18', 'Cromford and High Peak Railway', 10, MAJORS, '5'),
  card('P19', 'Avonside Engine Company', 0, ANY, '1'),
  card('P20', 'Canterbury and Whitstable Railway', 0, ANY, '3'),
  card('P21', 'Humber Suspension Bridge Company', 10, ANY, '2'),
];

export const cards = lotsOf(privates, majors, minors);
