import { must } from '../../engine/index.ts';
import { download } from '../download.ts';
import { readGame } from './database.ts';

export async function downloadStored(id: string): Promise<void> {
  download(must(await readGame(id), 'a stored game'));
}
