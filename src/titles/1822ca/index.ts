import '../../families/1822/index.ts';
import './rules/index.ts';
