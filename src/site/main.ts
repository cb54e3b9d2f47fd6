import '../app/app.js';
import { preload } from '../common/loader.js';
import { updates } from '../ui/updates.js';
import { configure, readPageSettings } from './config.js';
import { followAddress, mendAddress } from './address-bar.js';
import { followTitle } from './title.js';
import { watchForUpdates } from './updates.js';

/** How long after the first roll the page has time to spare. */
const SETTLED_MS = 3000;

const app = document.querySelector('dicebowl-app');
if (app) {
  mendAddress();
  configure(app);
  if (readPageSettings()) app.embedding = 'embedding.html';
  followAddress(app, followTitle(app));
  watchForUpdates(() => (app.upgrade = () => void updates.apply()));
  const persist = () => preload(() => import('./persistence.js')).then((code) => code?.persist());
  app.addEventListener('dicebowl-roll', () => setTimeout(persist, SETTLED_MS), { once: true });
}
