import type { Hit } from '../../sound/cue.js';
import type { DicebowlDie } from '../die.js';
import { watchFlicks, type Flick } from './flick.js';
import { FRAME_MS, pick, poseAt, spinOn, unpack, vary } from './recording.js';
import type { Pose, Recording, Throw, Track } from './recording.js';
import { assign, placing, shading, shadowFrames, turning, type View } from './view.js';

/** A board's recorded throws, and how it shows them. */
export interface Scene extends View {
  recordings: readonly Recording[];
  /** The frame by which every die rests, and that at which a die that spins on does. */
  end: number;
  spinEnd?: number;
  /** Where the dice line up, in die widths. */
  homes: readonly { x: number; y: number }[];
  /** By how many degrees to turn a recording, whose dice are thrown up the screen. */
  aim(flick: Flick | undefined): number;
}

const LINE_UP = 'cubic-bezier(0.3, 0, 0.2, 1)';

/** Remembers what `make` gave for each track. */
function once<Made>(make: (track: Track) => Made): (track: Track) => Made {
  const known = new WeakMap<Track, Made>();
  return (track) => {
    const made = known.get(track) ?? make(track);
    known.set(track, made);
    return made;
  };
}

/**
 * Plays recorded throws on the dice within an element. Each die is in a `.spot`, whose own transform
 * says where it is when nothing is thrown. Only transforms and opacity change, so all of it runs off
 * the main thread.
 */
export class Flight {
  readonly #flick: () => Flick | undefined;
  #recording?: Recording;
  /** The throw under way as recorded, and what gives one of its tracks as it is shown. */
  #throw?: Throw;
  #shown = (track: Track) => track;
  /** The recorded track of each spot. */
  #tracks: readonly Track[] = [];
  #fallen = false;
  #homes?: string[];
  #running: Animation[] = [];

  constructor(
    private readonly element: HTMLElement,
    private readonly scene: Scene,
  ) {
    this.#flick = watchFlicks(element);
  }

  /** Takes the dice up to where a new throw begins. They wait there for as long as it takes. */
  lift(duration: number): void {
    const { scene } = this;
    const flick = this.#flick();
    this.#recording = pick(scene.recordings, this.#recording, flick?.strength);
    if (!this.#recording) return;
    const [mirrored, degrees] = [Math.random() < 0.5, scene.aim(flick)];
    this.#shown = once((track) => vary(track, mirrored, degrees));
    this.#throw = unpack(this.#recording);
    this.#deal(this.#throw.tracks, 0);
    this.#fallen = false;
    this.#stop();
    const timing = { duration, easing: 'ease-out', fill: 'forwards' } as const;
    this.#each(({ spot, cube, shadow }, track, die) => {
      // In the air it is the die's own tumble that turns it.
      cube.style.animation = '';
      const hand = this.#placeOn(track, 0);
      const from = this.#homes?.[die] ?? spot.style.transform;
      spot.toggleAttribute('data-recorded', true);
      this.#running.push(
        spot.animate({ transform: [from || 'none', placing(scene, hand)] }, timing),
        shadow.animate([shading(scene, poseAt([])), shading(scene, hand)], timing),
      );
      // Reading keyframes is the dear part, so each die's are read now, in a task of their own.
      setTimeout(() => this.#effectsOf(this.#shown(track)), (duration * (die + 2)) / 10);
    });
  }

  /** Lets the dice fall. Die number `last`, if given, spins on after the others. */
  drop(duration: number, last?: number): void {
    const { scene } = this;
    if (!this.#throw) return;
    const end = (last === undefined ? undefined : scene.spinEnd) ?? scene.end;
    const { tracks, hits } = end > scene.end ? spinOn(this.#throw, end) : this.#throw;
    const stretch = duration / (end * FRAME_MS);
    // Spinning dice look alike, so they can swap tracks, and take their values, unnoticed.
    this.#deal(tracks, end, last);
    this.#fallen = true;
    this.#stop();
    this.#each(({ spot, cube, shadow }, track) => {
      cube.style.animation = 'none';
      this.#effectsOf(this.#shown(track)).forEach((effect, part) => {
        effect.target = [spot, cube, shadow][part] ?? null;
        effect.updateTiming({ duration: (track.length - 1) * FRAME_MS * stretch });
        const animation = new Animation(effect);
        animation.play();
        this.#running.push(animation);
      });
    });
    this.#sound(hits.map(([ms, ...rest]) => [ms * stretch, ...rest]));
  }

  /** Brings the dice to their spots: from where they lie, or from the air if the roll was refused. */
  rest(duration: number): void {
    const { scene } = this;
    this.#homes = this.#spots.map(({ style }) => style.transform);
    if (!this.#throw) return;
    this.#throw = undefined;
    this.#stop();
    const timing = { duration, easing: LINE_UP };
    this.#each(({ spot, cube }, track) => {
      cube.style.animation = 'none';
      const pose = poseAt(this.#shown(track), this.#fallen ? Infinity : 0);
      this.#running.push(
        spot.animate({ transform: [placing(scene, pose), spot.style.transform || 'none'] }, timing),
        cube.animate({ transform: [turning(scene, pose, true), 'none'] }, timing),
      );
    });
  }

  /** Gives each spot the track that is nearest to its home in that frame. */
  #deal(tracks: readonly Track[], frame: number, last?: number): void {
    const poses = tracks.map((track) => this.#placeOn(track, frame));
    this.#tracks = assign(this.scene, poses, this.scene.homes, last).map((at) => tracks[at] ?? []);
  }

  /** Where a track is shown in one frame, without the work of varying all of it. */
  #placeOn(track: Track, frame: number): Pose {
    return poseAt(this.#shown([poseAt(track, frame)]));
  }

  get #spots(): HTMLElement[] {
    return [...(this.element.shadowRoot ?? this.element).querySelectorAll<HTMLElement>('.spot')];
  }

  #each(
    act: (
      parts: Record<'spot' | 'cube' | 'shadow', HTMLElement>,
      track: Track,
      die: number,
    ) => void,
  ): void {
    this.#spots.forEach((spot, die) => {
      const cube = spot.querySelector<DicebowlDie>('dicebowl-die')?.cube;
      const shadow = spot.querySelector<HTMLElement>('.shadow');
      const track = this.#tracks[die];
      if (cube && shadow && track) act({ spot, cube, shadow }, track, die);
    });
  }

  /** Chromium moves an animation to the main thread while another, even finished, is on its element. */
  #stop(): void {
    for (const animation of this.#running.splice(0)) {
      animation.cancel();
      // It would otherwise weigh on every restyling of its element until it is collected.
      animation.effect = null;
    }
  }

  /** For a die's spot, cube and shadow. */
  readonly #effectsOf = once((track) =>
    [
      track.map((pose) => ({ transform: placing(this.scene, pose) })),
      track.map((pose) => ({ transform: turning(this.scene, pose) })),
      shadowFrames(this.scene, track),
    ].map((frames) => new KeyframeEffect(null, frames, { fill: 'forwards' })),
  );

  /** Asks the frame for the collisions' sounds, timed from when the dice really began to move. */
  #sound(hits: Hit[]): void {
    const [animation] = this.#running;
    const announce = () => {
      if (animation?.playState !== 'running') return;
      const late = performance.now() - Number(animation.startTime);
      const detail = hits.map(([ms, ...rest]): Hit => [Math.max(0, ms - late), ...rest]);
      this.element.dispatchEvent(
        new CustomEvent('hits', { detail, bubbles: true, composed: true }),
      );
    };
    animation?.ready.then(
      () => setTimeout(announce),
      () => undefined,
    );
  }
}
