import * as v from 'valibot';

/** Ordered, and text as it is: PeerJS's other modes have no cap or too small a one. */
export const CHANNEL = { serialization: 'raw', reliable: true } as const;

const name = v.optional(v.pipe(v.string(), v.maxLength(64)));

/** What goes with an offer, as PeerJS's `metadata`. The broker can read it. */
export const noteSchema = v.fallback(
  v.object({
    /** The relayed link that this connection is to join. Without one it is a link of its own. */
    joins: name,
    caller: name,
    /** Set where the caller's last call was answered, and found no route. */
    unrouted: v.optional(v.boolean()),
  }),
  {},
);

export type Note = v.InferOutput<typeof noteSchema>;
