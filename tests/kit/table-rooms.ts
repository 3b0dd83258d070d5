// As the browser fetches them, for the tests that draw.
import '../../src/titles/index.ts';

import.meta.glob('../../src/{titles,families}/*/table/index.ts', { eager: true });
