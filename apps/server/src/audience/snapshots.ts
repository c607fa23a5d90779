import { constants, deflateRawSync } from 'node:zlib';
import type { Snapshot } from '@sandtable/protocol';
import { now } from '../common/time.ts';
import type { Broadcast } from '../games/broadcast.ts';
import type { Spectator } from './feed.ts';

type Aired = Pick<Broadcast, 'view' | 'state' | 'log'>;

/** Less than this fits in TCP's first burst of packets, so packing it would save no time. */
const WORTH_PACKING_BYTES = 12_000;
/** The log entries that are packed in one turn of the event loop. */
export const PART_LENGTH = 100;

/** The log is copied, since it may grow before the last batch of viewers is sent the snapshot. */
export function snapshotOf({ view, state, log }: Aired): Snapshot {
  return { match: view, state, log: [...log] };
}

/**
 * Sends newcomers one game as it stands. It is packed once for all who come at the same revision, and the earlier parts
 * of its log once for good: deflated parts that end in a flush can be joined into one stream.
 */
export class Snapshots {
  private readonly parts: Buffer[] = [];
  /** The text of the last part, which the next may refer back to. */
  private dictionary: Buffer | undefined;
  private latest: { readonly entries: number; readonly packed: string | undefined } | undefined;

  constructor(private readonly game: Aired) {}

  /** The last entry is always left, so that a part can end in a comma. */
  get hasPartToPack(): boolean {
    return this.game.log.length > (this.parts.length + 1) * PART_LENGTH;
  }

  packPart(): void {
    if (!this.hasPartToPack) return;
    const text = Buffer.from(`${this.unpackedLog(PART_LENGTH)},`);
    this.parts.push(
      deflateRawSync(text, { dictionary: this.dictionary, finishFlush: constants.Z_SYNC_FLUSH }),
    );
    this.dictionary = text;
  }

  sendTo(viewer: Spectator): void {
    const packed = viewer.data.packs && this.pack();
    if (packed) viewer.emit('packed-snapshot', this.game.view, packed, now());
    else viewer.emit('snapshot', snapshotOf(this.game), now());
  }

  /** As base64, since only text passes between the servers of a cluster. */
  private pack(): string | undefined {
    const { state, log } = this.game;
    if (this.latest?.entries !== log.length) {
      const rest = `${this.unpackedLog()}],"state":${JSON.stringify(state)}}`;
      const isShort = this.parts.length === 0 && rest.length < WORTH_PACKING_BYTES;
      const packed = isShort
        ? undefined
        : Buffer.concat([...this.parts, deflateRawSync(rest, { dictionary: this.dictionary })]).toString(
            'base64',
          );
      this.latest = { entries: log.length, packed };
    }
    return this.latest.packed;
  }

  /** The JSON that follows the packed parts, as far as the end of an entry. */
  private unpackedLog(most = Infinity): string {
    const from = this.parts.length * PART_LENGTH;
    const entries = JSON.stringify(this.game.log.slice(from, from + most)).slice(1, -1);
    return from === 0 ? `{"log":[${entries}` : entries;
  }
}
