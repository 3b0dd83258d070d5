import theme from '../ui/theme.css?inline';
import card from '../ui/Card.module.css?inline';
import bars from './bars.module.css?inline';
import charts from './charts/charts.module.css?inline';
import headline from './Headline.module.css?inline';
import parts from './parts.module.css?inline';
import review from './review.module.css?inline';
import report from './page.module.css?inline';

/** The styles of every part that a report shows. */
export const STYLE_SHEET = [theme, card, parts, headline, bars, charts, review, report].join('\n');
