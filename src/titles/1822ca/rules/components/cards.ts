import { ANY, card, lotsOf, MAJORS } from '../../../../families/1822/rules/printing.ts';
import { majors, minors } from './charters.ts';

const privates = [
  card('P1', 'Montréal Locomotive Works', 5, MAJORS, '5'),
  card('P2', 'Robert Stephenson & Company', 0, ANY, '1'),
  card('P3', 'Toronto Locomotive Works', 0, MAJORS, '2'),
  card('P4', 'The Countess of Dufferin', 0, MAJORS, '2'),
  card('P5', 'Pullman Car Company', 10, MAJORS, '5'),
  card('P6', 'Fulton Car Works', 10, MAJORS, '5'),
  card('P7', 'Toronto Stock Exchange', 10, MAJORS, '3'),
  card('P8', 'Stratford & Huron Railway', 0, ANY, '2'),
  card('P9', 'General Mining Association', 0, ANY, '2'),
  card('P10', 'Manitoba South-Western Colonization Railway', 10, MAJORS, '3'),
  card('P11', 'Registered Retirement Savings Plan', 0),
  card('P12', 'Sir Sanford Fleming', 10, ANY, '1'),
  card('P13', 'John Rudolphus Booth', 10, MAJORS, '3'),
  card('P14', 'Ontario, Simcoe & Huron Union Railroad', 10, ANY, '1'),
  card('P15', 'Pontiac Pacific Junction Railway', 10, ANY, '1'),
  card('P16', 'South Eastern Railway', 10, ANY, '1'),
  card('P17', 'Québec & Richmond Railway', 10, ANY, '1'),
  card('P18', 'Winnipeg & Prince Albert Railway', 10, ANY, '1'),
  card('P19', 'The Crowsnest Pass', 10, MAJORS, '3'),
  card('P20', 'The Yellowhead Pass', 10, MAJORS, '3'),
  card('P21', 'The National Dream', 10, MAJORS, '3'),
  card('P22', 'National Mail Service', 10, MAJORS, '3'),
  card('P23', 'National Mail Service', 10, MAJORS, '3'),
  card('P24', 'Regional Mail Service', 10, MAJORS, '3'),
  card('P25', 'Regional Mail Service', 10, MAJORS, '3'),
  card('P26', 'Saskatchewan Wheat Pool', 10, MAJORS, '3'),
  card('P27', 'Alberta Wheat Pool', 10, MAJORS, '3'),
  card('P28', 'Great Southern Railway', 10, ANY, '3'),
  card('P29', 'Charles Melville Hays', 10, ANY, '1'),
  card('P30', 'Sir William Cornelius Van Horne', 10, ANY, '1'),
];

export const cards = lotsOf(privates, majors, minors);
