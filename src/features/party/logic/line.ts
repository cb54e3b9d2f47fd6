import * as v from 'valibot';
import type { Clock } from '../../../common/clock.js';
import { Channel } from '../../../net/channel.js';
import type { Link } from '../../../net/network.js';
import { message } from '../../../room/requests.js';
import { fromJson } from './json.js';

/** Either side hangs up after this many seconds without a word. */
const SILENCE = 10;
/** In characters. A part fits into one of a channel's messages even if every character is escaped. */
const PART = 30_000;
const MAX_MESSAGE = 8_000_000;

const partSchema = message('part', { text: v.string(), last: v.boolean() });
type Part = v.InferOutput<typeof partSchema>;

export interface LineEvents<In> {
  message(message: In): void;
  /** JSON that is no message of this protocol. */
  unknown?(json: unknown): void;
  /** The other side has gone, fallen silent or misbehaved. */
  lost(): void;
}

/** One end of a call to the organiser. A message that is too long for a channel goes in parts. */
export class Line<In extends object, Out> {
  readonly #channel: Channel<In | Part, Out | Part>;
  #parts = '';

  constructor(
    link: Link,
    private readonly schema: v.GenericSchema<unknown, In>,
    clock: Clock,
    private readonly on: LineEvents<In>,
  ) {
    const lose = () => this.#lose();
    this.#channel = new Channel<In | Part, Out | Part>(link, v.union([schema, partSchema]), clock, {
      message: (heard) => (v.is(partSchema, heard) ? this.#join(heard) : on.message(heard)),
      unknown: (json) => on.unknown?.(json),
      tick: () => this.#channel.quiet >= SILENCE && lose(),
      abuse: lose,
      close: lose,
    });
  }

  send(message: Out): void {
    const json = JSON.stringify(message);
    if (json.length <= PART) return this.#channel.send(message);
    for (let from = 0; from < json.length; from += PART) {
      const text = json.slice(from, from + PART);
      this.#channel.send({ type: 'part', text, last: from + PART >= json.length });
    }
  }

  close(): void {
    this.#channel.close();
  }

  #join({ text, last }: Part): void {
    this.#parts += text;
    if (this.#parts.length > MAX_MESSAGE) return this.#lose();
    if (!last) return;
    const whole = fromJson(this.schema, this.#parts);
    this.#parts = '';
    if (whole) this.on.message(whole);
    else this.on.unknown?.(undefined);
  }

  #lose(): void {
    this.close();
    this.on.lost();
  }
}
