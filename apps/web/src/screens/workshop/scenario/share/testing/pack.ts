import { toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, strToU8 } from 'fflate';
import { checksumOf } from '../link.ts';

export function fragmentOf(deflated: Uint8Array): string {
  const packed = toBase64url(deflated);
  return `1.${packed}.${checksumOf(packed)}`;
}

/** Makes the older kind of link. */
export function packScenario(text: string): string {
  return fragmentOf(deflateSync(strToU8(text), { level: 9 }));
}
