import type { Intent } from '../../match/intents.js';
import type { Answer } from '../context.js';
import type { GuestMessage, HostMessage } from '../messages.js';
import type { Request } from '../requests.js';

/** What a guest has asked of the host, until the answer comes. */
export class Unanswered {
  #intent?: { at: number | undefined; answer: Answer };
  readonly #requests = new Map<number, Answer>();
  #count = 0;

  intent(intent: Intent, answer: Answer): GuestMessage {
    this.#intent = { at: intent.at, answer };
    return { type: 'intent', intent };
  }

  request(request: Request, answer: Answer): GuestMessage {
    const number = this.#count++;
    this.#requests.set(number, answer);
    return { type: 'request', number, request };
  }

  /** False for an answer to a request that was never made. */
  take(message: Extract<HostMessage, { type: 'refused' | 'answer' }>): boolean {
    if (message.type === 'refused') {
      if (message.at === this.#intent?.at) this.#intent?.answer(message.code);
      return true;
    }
    this.#requests.get(message.number)?.(message.code);
    return this.#requests.delete(message.number);
  }

  /** Requests end with their channel. An intent is sent again on the next. */
  hangUp(): void {
    const answers = [...this.#requests.values()];
    this.#requests.clear();
    for (const answer of answers) answer('not-playing');
  }
}
