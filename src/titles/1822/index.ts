import '../../families/1822/index.ts';
import './rules/index.ts';
import './text/en.ts';
import './text/it.ts';
import './record/index.ts';
import './bot/index.ts';
import './bot/1822-mrs/index.ts';
import './bot/1822-nrs/index.ts';
