/* The times on which host and guests must agree, in milliseconds. docs/protocol.md gives the reasons. */

/** The host pings every guest this often. */
export const PING_MS = 500;
/** A deputy whose answer is this late is dropped, and the token that it knows is replaced. */
export const LATE_MS = 1600;
/** The host appends for this long after a ping that every deputy has answered, and no longer. */
export const LEASE_MS = 3750;
/** After this much silence the table waits, and the first deputy takes the address. */
export const TAKEOVER_MS = 4250;
/** Between one deputy's turn to take it and the next one's. */
export const DEPUTY_MS = 2000;
/** After this much silence any player tries for it. */
export const SILENCE_MS = 9000;
/** How long a named successor has before the others try. */
export const SUCCESSOR_MS = 3000;
/** A copy older than this is from a room that may have gone on without it. */
export const STALE_MS = 30_000;

/** How long a new host waits for the other members' copies, by how sure it is of its own. */
export const GATHER_MS = { handedOver: 1000, sure: 1500, unsure: 5000 };

/** How long a player who is there may take over a turn before the table is offered ways round them. */
export const IDLE_MS = 20_000;
