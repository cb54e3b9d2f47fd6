import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { findGameInfo } from '../games/infos.js';
import { hasWebRtc, mayRelay } from '../net/route.js';
import { isNewRoom } from '../storage/first-visit.js';
import { wordIn } from '../table/address.js';
import { checkAddress, roomAddress } from '../table/room/addresses.js';
import { createGame } from './create-game.js';
import { appMessages } from './messages/index.js';
import { sheetPage, type Places, type Route } from './place.js';

/** What a link may set on any game. Never a room or a broker: a local game calls nobody. */
const LINK_ATTRIBUTES = ['opponent', 'seats', 'player-name'];

const gameIn = (part?: string) => findGameInfo(wordIn(part).toLowerCase());

/** Any address that no other route knows. */
export const menuRoute: Route<Places['menu']> = {
  at: 'menu',
  overMenu: true,
  read: () => ({ at: 'menu' }),
  write: () => ({}),
};

export const gameRoute: Route<Places['game']> = {
  at: 'game',
  read({ parts, query }) {
    const info = gameIn(parts[0]);
    if (!info) return undefined;
    const allowed = [...LINK_ATTRIBUTES, ...info.linkAttributes];
    const attributes = [...query].filter(([name]) => allowed.includes(name));
    return { at: 'game', info, attributes: Object.fromEntries(attributes) };
  },
  write: ({ info, attributes }) => ({ parts: [info.id], query: new URLSearchParams(attributes) }),
  title: ({ info }, language) => info.text.in(language).name,
  async load(place, app) {
    // The game is asked for first, so that it and its saving arrive side by side.
    const game = createGame(place.info);
    const playing = import('./local-page.js').then((code) => code.playHere(place, app.go, game));
    const [page] = await Promise.all([playing, game]);
    return () => page;
  },
};

export const setupRoute: Route<Places['setup']> = {
  at: 'setup',
  overMenu: true,
  read({ parts }) {
    const info = wordIn(parts[0]) === 'setup' ? gameIn(parts[1]) : undefined;
    return info && { at: 'setup', info };
  },
  write: ({ info }) => ({ parts: ['setup', info.id] }),
  async load({ info, settings }, app) {
    await import('./setup/setup.js');
    return sheetPage(app, (close) =>
      keyed(
        info,
        html`<dicebowl-local-setup
          .info=${info}
          .settings=${settings}
          .go=${app.go}
          @close=${close}
        ></dicebowl-local-setup>`,
      ),
    );
  },
};

export const roomRoute: Route<Places['room']> = {
  ...roomAddress,
  at: 'room',
  linked: true,
  title: ({ code }, language) => appMessages.in(language).room(code),
  scheme: ({ screen }) => (screen ? 'dark' : undefined),
  async load(place, app) {
    const { route } = app.roomAttributes();
    const canJoin = route !== undefined && (hasWebRtc() || mayRelay(route));
    const needsName = canJoin && !place.nickname && !place.screen && isNewRoom(place.code);
    const Page = needsName
      ? (await import('./invited-page.js')).InvitedPage
      : (await import('./room-page.js')).RoomPage;
    return () => new Page(place, app);
  },
};

export const checkRoute: Route<Places['check']> = {
  ...checkAddress,
  at: 'check',
  overMenu: true,
  linked: true,
  async load(_, app) {
    const { check } = await import('../table/room/check/check.js');
    return sheetPage(app, (close) => {
      // A bad attribute leaves nothing to check, and its own notice says why.
      const { route, inviteUrl } = app.roomAttributes();
      return route ? check({ route, inviteUrl }, close) : nothing;
    });
  },
};
