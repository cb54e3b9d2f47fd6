import type { ReactiveController } from 'lit';
import type { Board } from '../board/board.js';
import { withVerdict, type BoardProps } from '../board/props.js';
import type { Localized } from '../../ui/localized.js';
import type { Hit } from '../../ui/sound/cue.js';
import { Speaker } from '../../ui/sound/speaker.js';
import type { RoomProps } from '../room/props.js';
import { speak } from './speech.js';
import { WakeLock } from './wake-lock.js';

const YOUR_TURN_BUZZ = [40, 60, 40];

/** What the game does to the device beyond the screen. Sound and vibration wait for a first tap. */
export class Feedback implements ReactiveController {
  readonly #speaker = new Speaker();
  readonly #wakeLock = new WakeLock();
  #touched = false;

  constructor(private readonly host: Localized) {
    host.addController(this);
    const onTouch = (event: Event) => {
      // iOS speaks only on a page that has once spoken within a tap.
      if (event.isTrusted && !this.#touched) this.say(['']);
      this.#touched ||= event.isTrusted;
      this.#wakeLock.insist();
      if (event.isTrusted && !host.preferences.muted) this.#speaker.open();
    };
    // A flick ends in no click.
    for (const type of ['click', 'pointerup', 'keydown']) host.addEventListener(type, onTouch);
    host.addEventListener('hits', (event) => {
      event.stopPropagation();
      const hits = (event as CustomEvent<Hit[]>).detail;
      if (!host.preferences.muted) this.#speaker.play({ sound: 'hits', hits });
    });
  }

  hostDisconnected(): void {
    this.#speaker.close();
    this.#wakeLock.want(false);
  }

  /** The screen stays on during play, while a lobby shows its invitation, and on a big screen. */
  keepAwake(props: BoardProps | undefined, room: RoomProps | undefined): void {
    const waiting = room?.inside && (!props || room.options.screen);
    // An embed that nobody has played must not keep its page's screen on.
    const inPlay = props && !props.step.standing.winners && (this.#touched || props.header.shared);
    this.#wakeLock.want(Boolean(waiting || inPlay) && this.host.isConnected);
  }

  /** Says these lines aloud, for a reader who has asked for that. */
  say(lines: readonly string[]): void {
    const { spoken, muted, language } = this.host.preferences;
    if (spoken && !muted && !document.hidden) speak(lines, language);
  }

  follow(board: Board, props: BoardProps | undefined, before: BoardProps | undefined): void {
    if (!props || !this.#touched) return;

    const turnCame = isMine(props) && !(before?.steps === props.steps && isMine(before));
    if (turnCame && 'vibrate' in navigator) navigator.vibrate(YOUR_TURN_BUZZ);
    if (this.host.preferences.muted || document.hidden) return;

    const { dice } = board.game;
    const { motion } = props;
    const began = motion !== before?.motion && (motion === 'tumbling' || motion === 'settling');
    if (began && !board.timing().recorded) {
      this.#speaker.play({ sound: motion, dice, seconds: props.duration / 1000 });
    }
    const judged = withVerdict(props);
    const played = judged.fresh && judged.step.plays !== (before && withVerdict(before).step.plays);
    const cue = played ? board.cue(judged) : undefined;
    if (cue) this.#speaker.play({ sound: cue });
    else if (turnCame && props.header.shared) this.#speaker.play({ sound: 'turn' });
    else if (played && props.tempo === 0 && props.step.entry?.type === 'roll') {
      this.#speaker.play({ sound: 'settling', dice, seconds: 0.12 });
    }
  }
}

const isMine = ({ players, step }: BoardProps) => players[step.standing.turn ?? -1]?.mine ?? false;
