import * as v from 'valibot';
import { occasionSchema, type Occasion } from '../../../room/evening.js';

const MINUTE_MS = 60_000;

/** In base64url, which is a third as long as escaped Chinese and has nothing for a chat app to cut at. */
export function writeOccasion({ host, game, title, at }: Occasion): string {
  const fields = [host, game, title ?? '', at === undefined ? '' : at / MINUTE_MS];
  const bytes = new TextEncoder().encode(fields.join('\n').trimEnd());
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** Undefined where the text is damaged: the link still leads to its room. */
export function readOccasion(text: string): Occasion | undefined {
  try {
    const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (sign) => sign.charCodeAt(0));
    const [host, game, title, minutes] = new TextDecoder('utf-8', { fatal: true })
      .decode(bytes)
      .split('\n');
    const at = minutes ? Math.round(Number(minutes) * MINUTE_MS) : undefined;
    return v.parse(occasionSchema, { host, game, title, at });
  } catch {
    return undefined;
  }
}
