import { updates, type UpdateOutcome } from '../ui/updates.js';

/**
 * Installs the service worker, and calls `offer` when a newer version is ready. Nothing changes
 * until `updates.apply` is called, and then only this tab reloads.
 */
export function watchForUpdates(offer: () => void): void {
  // The development server and the embed folder's join page have no manifest, and no worker.
  if (!document.querySelector('link[rel=manifest]')) return;
  // Another worker may take the place of the one whose cache this page came from.
  const loadedUnder = controller();
  const reload = updates.apply;
  let started: Promise<typeof reload> | undefined;
  // Plain http, a sandboxed frame or blocked storage: the game plays, but only online.
  const start = () => (started ??= register(offer, loadedUnder).catch(() => reload));
  // The reader may ask for an update before the worker's turn has come.
  updates.apply = async () => (await start())();
  // Filling the cache must not compete with the first screen, nor with the way into a room. On a
  // slow line those go on after `load`, for about as long again as the page has taken so far.
  const startLater = () => setTimeout(() => void start(), performance.now());
  if (document.readyState === 'complete') startLater();
  else addEventListener('load', startLater);
}

/** A page that may have no worker lacks the container, or throws at the sight of it. */
function controller(): ServiceWorker | null {
  try {
    return navigator.serviceWorker.controller;
  } catch {
    return null;
  }
}

/** Answers with what applies an update. */
async function register(
  offer: () => void,
  loadedUnder: ServiceWorker | null,
): Promise<() => Promise<UpdateOutcome>> {
  const registration = await navigator.serviceWorker.register('sw.js');
  const ours = loadedUnder ?? registration.active ?? registration.installing;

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
  return () => apply(registration, ours);
}

async function apply(
  registration: ServiceWorkerRegistration,
  ours: ServiceWorker | null,
): Promise<UpdateOutcome> {
  const fetched = registration.waiting !== null || (await fetchNewest(registration));
  const { waiting, active } = registration;
  if (waiting && waiting !== ours) {
    waiting.addEventListener('statechange', () => location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' });
    return 'reloading';
  }
  if (!active || active === ours) return fetched ? 'current' : 'failed';
  // Another tab has applied it already.
  location.reload();
  return 'reloading';
}

/** False where the server or a part of the new version is out of reach. */
async function fetchNewest(registration: ServiceWorkerRegistration): Promise<boolean> {
  if (!(await registration.update().catch(() => undefined))) return false;
  const { installing } = registration;
  if (!installing) return true;
  return new Promise((resolve) => {
    installing.addEventListener('statechange', () => resolve(installing.state !== 'redundant'));
  });
}
