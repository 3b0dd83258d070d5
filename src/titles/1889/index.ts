import '../../families/classic/index.ts';
import './rules/index.ts';
import './text/en.ts';
import './text/it.ts';
import './record/index.ts';
import './bot/index.ts';
