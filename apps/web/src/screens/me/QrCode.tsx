import type { VNode } from 'preact';
import { renderSVG } from 'uqr';

/** The standard asks for a margin of four modules. */
const BORDER = 4;

export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const svg = renderSVG(text, { border: BORDER, ecc: 'M' });
  return <img class="qr-code" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={label} />;
}
