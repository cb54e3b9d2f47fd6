import type { Route } from '../../../net/route.js';
import { FINAL, tableCode } from '../logic/code.js';
import { linkCode } from '../../../room/code.js';
import { invitationLink, linkTo } from '../../../table/room/invitation/links.js';
import { partyAddress } from '../address.js';

export interface PartyLinks {
  everyone: string;
  table: (number: number) => string;
  /** These two need a page that has the app's routes. */
  stage: string | undefined;
  organiser: (secret: string, setup: string) => string | undefined;
}

/** The party's links lead where a room's invitation would. */
export function partyLinks(code: string, route: Route, inviteUrl: string | undefined): PartyLinks {
  const everyone = invitationLink({ code, route, inviteUrl });
  const routed = (path: string) =>
    linkTo({ code, route, inviteUrl }, partyAddress, { at: 'party', path: code + path });
  return {
    everyone: routed('') ?? everyone,
    table: (number) =>
      routed(`/${number === FINAL ? 'final' : number}`) ??
      invitationLink({ code: tableCode(code, number), route, inviteUrl }),
    stage: routed('/screen'),
    organiser: (secret, setup) => routed(`/organiser/${linkCode(secret)}/${setup}`),
  };
}
