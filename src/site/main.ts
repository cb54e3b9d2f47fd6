import '../app/app.js';
import { configure, readPageSettings } from './config.js';
import { followAddress, mendAddress } from './routes.js';
import { followTitle } from './title.js';
import { watchForUpdates } from './updates.js';

/** How long after the first roll the page has time to spare. */
const SETTLED_MS = 3000;

const app = document.querySelector('dicebowl-app');
if (app) {
  mendAddress();
  configure(app);
  if (readPageSettings()) app.embedding = 'embedding.html';
  // The embed folder's join page does without, and so without half a megabyte of engine.
  if (!import.meta.env.VITE_JOIN_PAGE)
    app.openLab = async (...given) => (await import('../features/lab/page.js')).openLab(...given);
  followAddress(app, followTitle(app));
  watchForUpdates((apply) => (app.upgrade = apply));
  const persist = () =>
    import('./persistence.js').then(
      (module) => module.persist(),
      () => undefined,
    );
  app.addEventListener('dicebowl-roll', () => setTimeout(persist, SETTLED_MS), { once: true });
}
