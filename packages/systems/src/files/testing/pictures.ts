import { crc32, deflateSync } from 'node:zlib';

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  const whole = Buffer.alloc(body.length + 8);
  whole.writeUInt32BE(data.length);
  body.copy(whole, 4);
  whole.writeUInt32BE(crc32(body), body.length + 4);
  return whole;
}

/** A PNG of one colour. With `bytes`, it is padded to be exactly that long. */
export function png({ width = 8, height = 8, colour = [255, 0, 255], bytes = 0 } = {}): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const head = Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('PLTE', Buffer.from(colour)),
    chunk('IDAT', deflateSync(Buffer.alloc((1 + Math.ceil(width / 8)) * height))),
  ]);
  const padding = bytes > 0 ? [chunk('paDd', Buffer.alloc(bytes - head.length - 24))] : [];
  return Buffer.concat([head, ...padding, chunk('IEND', Buffer.alloc(0))]);
}

export function dataUrl(bytes: Buffer = png(), type = 'png'): string {
  return `data:image/${type};base64,${bytes.toString('base64')}`;
}
