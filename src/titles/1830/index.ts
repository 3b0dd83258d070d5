import '../../families/classic/index.ts';
import './rules/index.ts';
