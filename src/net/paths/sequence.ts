/** More than honest play leaves unconfirmed, in UTF-16 units. */
const MAX_UNCONFIRMED = 8_000_000;

const FRAME = /^(\d{1,15})(?: (\d{1,15}) |$)/;

/**
 * Numbers one link's messages, so that each arrives once and in order whichever paths carry it.
 * A frame is how many messages its sender has received, and then perhaps a message's number and text.
 * A path is given every message from the first unconfirmed one on, so none ever arrives early.
 */
export class Sequence {
  #received = 0;
  #acknowledged = 0;
  /** How many of ours the other end is known to have. */
  confirmed = 0;
  readonly #unconfirmed: string[] = [];
  #size = 0;

  get oldest(): string | undefined {
    return this.#unconfirmed[0];
  }

  get length(): number {
    return this.confirmed + this.#unconfirmed.length;
  }

  get overflowing(): boolean {
    return this.#size > MAX_UNCONFIRMED;
  }

  get owesAcknowledgement(): boolean {
    return this.#acknowledged < this.#received;
  }

  add(text: string): void {
    this.#unconfirmed.push(text);
    this.#size += text.length;
  }

  /** The frames for a path that has been given the first `given` messages. */
  framesAfter(given: number): string[] {
    const first = Math.max(given, this.confirmed);
    return this.#unconfirmed
      .slice(first - this.confirmed)
      .map((text, index) => `${this.acknowledgement()} ${first + index} ${text}`);
  }

  acknowledgement(): string {
    return String((this.#acknowledged = this.#received));
  }

  /** Takes a frame in, and answers with its text if that is new. Undefined for what is no frame. */
  read(frame: string): { text?: string } | undefined {
    const [header, received, number] = FRAME.exec(frame) ?? [];
    if (!header || Number(received) > this.length || Number(number) > this.#received)
      return undefined;
    for (; this.confirmed < Number(received); this.confirmed++)
      this.#size -= this.#unconfirmed.shift()?.length ?? 0;
    if (Number(number) !== this.#received) return {};
    this.#received++;
    return { text: frame.slice(header.length) };
  }
}
