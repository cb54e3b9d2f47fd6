import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** The most bytes that a QR code holds. */
const CAPACITY = 2953;

/** Always dark on light, with its quiet zone: not every scanner reads the inverse. */
export function qrCode(text: string, label: string): TemplateResult | undefined {
  if (text.length > CAPACITY) return undefined;
  const { data, size } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`
    <svg viewBox="0 0 ${size} ${size}" role="img" aria-label=${label} shape-rendering="crispEdges">
      <path d="M0 0h${size}v${size}H0z" fill="#fff" />
      <path d=${modules.join('')} fill="#1a1020" />
    </svg>
  `;
}
