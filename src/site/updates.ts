import { updates, type UpdateOutcome } from '../ui/updates.js';

/**
 * Installs the service worker, and calls `offer` when a newer version is ready. Nothing changes
 * until `updates.apply` is called, and then only this tab reloads.
 */
export function watchForUpdates(offer: () => void): void {
  // The development server and the embed folder's join page have no manifest, and no worker.
  if (!document.querySelector('link[rel=manifest]')) return;
  // Plain http, a sandboxed frame or blocked storage: the game plays, but only online.
  const start = () => void register(offer).catch(() => undefined);
  // Filling the cache must not compete with the first screen, nor with the way into a room. On a
  // slow line those go on after `load`, for about as long again as the page has taken so far.
  const startLater = () => setTimeout(start, performance.now());
  if (document.readyState === 'complete') startLater();
  else addEventListener('load', startLater);
}

/** Resolves when a worker has finished installing, with whether it could. */
const installed = (worker: ServiceWorker) =>
  new Promise<boolean>((resolve) => {
    worker.addEventListener('statechange', () => resolve(worker.state !== 'redundant'));
  });

async function register(offer: () => void): Promise<void> {
  const workers = navigator.serviceWorker;
  const loadedUnder = workers.controller;
  const registration = await workers.register('sw.js');
  const ours = loadedUnder ?? registration.active ?? registration.installing;

  /** False where the server or a part of the new version is out of reach. */
  async function fetchNewest(): Promise<boolean> {
    if (!(await registration.update().catch(() => undefined))) return false;
    return registration.installing ? installed(registration.installing) : true;
  }
  updates.apply = async (): Promise<UpdateOutcome> => {
    const fetched = registration.waiting !== null || (await fetchNewest());
    const { waiting, active } = registration;
    if (waiting && waiting !== ours) {
      waiting.addEventListener('statechange', () => location.reload());
      waiting.postMessage({ type: 'SKIP_WAITING' });
    }
    // Another tab may have applied it already.
    else if (active && active !== ours) location.reload();
    else return fetched ? 'current' : 'failed';
    return 'reloading';
  };
  function offerIfWaiting(): void {
    if (registration.waiting && registration.active) offer();
  }
  function followInstall(): void {
    registration.installing?.addEventListener('statechange', offerIfWaiting);
  }

  offerIfWaiting();
  followInstall();
  registration.addEventListener('updatefound', followInstall);
  // An installed app may stay open for weeks without a page load.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
