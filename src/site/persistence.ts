/** Once there is a match to lose, keeps it from the browser's tidying and from the next deploy. */
export function persist(): void {
  // Either may be missing, as on plain http. The game then plays on without it.
  persistStorage().catch(() => undefined);
  if (!navigator.serviceWorker?.controller) fetchAllParts().catch(() => undefined);
}

async function persistStorage(): Promise<void> {
  // Chrome and Safari decide in silence. Firefox would put a question over the game.
  if (!navigator.userAgent.includes('Firefox')) await navigator.storage.persist();
}

/**
 * A deploy removes the parts of this version. Where no service worker has them, as in the browsers
 * of iOS apps, the HTTP cache does. One at a time, to leave the network to the room.
 */
async function fetchAllParts(): Promise<void> {
  const files = (await (await fetch('chunks.json')).json()) as string[];
  for (const file of files) await (await fetch(file)).blob();
}
