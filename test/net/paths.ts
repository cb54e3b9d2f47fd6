/** Two ends of a path in simulated time. It keeps order, and can stall, fail one way, or close. */
export function simulatedPath(timeline, delay, binding) {
  const lanes = [0, 1].map(() => ({ due: 0, stalledUntil: 0, dead: false }));
  const sent = [];
  const carry = (side, task, ordered = true) => {
    const lane = lanes[side];
    if (lane.dead) return;
    let arrival = Math.max(timeline.now, lane.stalledUntil) + delay();
    if (ordered) arrival = lane.due = Math.max(lane.due, arrival);
    timeline.schedule(arrival - timeline.now, () => lane.dead || task(ends[1 - side]));
  };
  const hangUp = (end) => {
    const { listener } = end;
    end.listener = undefined;
    listener?.close();
  };
  const ends = [0, 1].map((side) => ({
    binding,
    listener: undefined,
    send(text) {
      sent.push(text);
      carry(side, (end) => end.listener?.message(text));
    },
    sendUnordered: (text) => carry(side, (end) => end.listener?.message(text), false),
    listen(on) {
      this.listener = on;
    },
    close() {
      this.listener = undefined;
      carry(side, hangUp);
    },
  }));
  return {
    ends,
    sent,
    stall: (ms, sides = [0, 1]) =>
      sides.forEach((side) => (lanes[side].stalledUntil = timeline.now + ms)),
    /** Loses what is on its way, with no word to either end. */
    die: (sides = [0, 1]) => sides.forEach((side) => (lanes[side].dead = true)),
    /** The same, but each end finds out in its own time. */
    fail() {
      this.die();
      for (const end of ends) timeline.schedule(10 * delay(), () => hangUp(end));
    },
  };
}
