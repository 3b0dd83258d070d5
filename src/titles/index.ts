// The one list of titles. The browser reads the same folders, each when it is needed.
import './1830/index.ts';
import './1889/index.ts';
import './1822ca/index.ts';
import './1822/index.ts';
import './18chesapeake/index.ts';
