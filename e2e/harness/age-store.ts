import { join } from 'node:path';
import Database from 'libsql';

/** Moves the times of a stopped server's revisions, outages, notices and declined requests into the past. */
export function ageStore(dataDir: string, by: number): void {
  const database = new Database(join(dataDir, 'sandtable.db'));
  database.exec(`
    UPDATE revisions SET time = time - ${by};
    UPDATE games SET due_at = due_at - ${by};
    UPDATE outages SET down_at = down_at - ${by}, up_at = up_at - ${by};
    UPDATE games
    SET lobby = json_replace(lobby, '$.notices[0].seenAt', json_extract(lobby, '$.notices[0].seenAt') - ${by});
    UPDATE games
    SET lobby = json_replace(lobby, '$.declined[0].time', json_extract(lobby, '$.declined[0].time') - ${by});
  `);
  database.close();
}
