import { afterFrame } from '../../../../ui/motion.js';

const GOLDS = ['#ffd45e', '#f5a623', '#ffe9a8', '#f28c28'];
const SPARKS = ['#ffc233', '#ff5a4a', '#ff8fb1', '#ffa030'];
const BLOSSOM = "path('M0 0C-9-10 9-10 0 0C10-9 10 9 0 0C9 10-9 10 0 0C-10 9-10-9 0 0')";
const RAYS = 14;
const RINGS =
  'radial-gradient(closest-side, #0000 15%, #000 48%, #0000 50% 58%, #000 86%, #0000 88% 93%, #000 94% 98%, #0000)';
/** More new things than this in one frame would make a cheap phone stutter. */
const AT_ONCE = 3;

const random = (from: number, to: number) => from + Math.random() * (to - from);
const at = (x: number, y: number, more = '') => `translate(${x}px, ${y}px) ${more}`;

/** Short-lived things that fly across a layer. Each takes itself away when it is done. */
export class Effects {
  readonly #box: DOMRect;
  #launched = 0;
  #ready: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly layer: Element,
    private readonly tempo: number,
  ) {
    this.#box = layer.getBoundingClientRect();
  }

  /** Flies a copy of `prize` in an arc. With `via`, it stops there to be admired on the way. */
  carry(
    prize: Element,
    from: Element,
    to: Element,
    { delay, duration, via }: { delay: number; duration: number; via?: Element },
  ): void {
    const [start, end] = [this.#centre(from), this.#centre(to)];
    const top = via
      ? this.#centre(via)
      : { x: (start.x + end.x) / 2, y: Math.min(start.y, end.y) - end.size, size: 0 };
    const size = via ? top.size * 0.92 : Math.max(start.size, end.size) * 1.5;
    const frame = (spot: typeof start, width: number, offset: number, opacity = 1) => ({
      transform: at(spot.x - size / 2, spot.y - size * 0.45, `scale(${width / size})`),
      easing: 'ease-in-out',
      offset,
      opacity,
    });
    const copy = this.#make({ width: `${size}px`, filter: 'drop-shadow(0 0 0.5em #ffd45e)' });
    copy.append(...Array.from(prize.children, (child) => child.cloneNode(true)));
    const middle = via ? [frame(top, size, 0.3), frame(top, size, 0.6)] : [frame(top, size, 0.45)];
    const frames = [
      frame(start, start.size, 0),
      ...middle,
      frame(end, end.size, 0.9),
      frame(end, 0, 1, 0),
    ];
    this.#play(copy, frames, duration, delay);
    to.animate(
      { scale: [1, 1.3, 1] },
      { duration: 350 * this.tempo, delay: (delay + duration * 0.88) * this.tempo },
    );
  }

  /** Osmanthus blossoms burst from an element and drift down. */
  petals(from: Element, count: number, reach: number): void {
    const { x, y, size } = this.#centre(from);
    for (let petal = 0; petal < count; petal++) {
      const angle = ((petal + Math.random()) / count) * 2 * Math.PI;
      const distance = size * reach * random(0.55, 0.95);
      const [dx, dy] = [Math.cos(angle) * distance, Math.sin(angle) * distance * 0.8];
      const scale = (size / 260) * random(0.8, 1.5);
      const spin = (turn: number) => `rotate(${turn * dx}deg) scale(${scale})`;
      // The flower is drawn about the origin, and a clip's origin is its box's corner.
      const blossom = this.#make({
        clipPath: BLOSSOM,
        boxShadow: `0 0 0 8px ${GOLDS[petal % GOLDS.length]}`,
        width: '1px',
        height: '1px',
      });
      const frames = [
        {
          transform: at(x + dx * 0.3, y + dy * 0.3, 'rotate(0deg) scale(0)'),
          opacity: 1,
          easing: 'ease-out',
        },
        { transform: at(x + dx, y + dy, spin(1)), opacity: 1, offset: 0.4, easing: 'ease-in' },
        { transform: at(x + dx * 1.1, y + dy + size * 0.3 * reach, spin(2)), opacity: 0 },
      ];
      this.#play(blossom, frames, random(1300, 1900) * reach + 300, 120);
    }
  }

  /** Each burst is one element, of two rings of rays, so that a cheap phone keeps up. */
  fireworks(count: number): void {
    const { width, height } = this.#box;
    for (let burst = 0; burst < count; burst++) {
      const size = Math.min(width, height) * random(0.45, 0.7);
      const x = width * (burst % 2 ? random(0.66, 0.88) : random(0.12, 0.34)) - size / 2;
      const y = height * random(0.08, 0.36) - size / 2;
      const colour = SPARKS[burst % SPARKS.length];
      const firework = this.#make({
        width: `${size}px`,
        height: `${size}px`,
        zIndex: '-1',
        background: `repeating-conic-gradient(${colour} 0 2deg, #0000 2.6deg ${180 / RAYS}deg)`,
        maskImage: RINGS,
        webkitMaskImage: RINGS,
      });
      const frames = [
        { transform: at(x, y, 'scale(0.1)'), opacity: 1, easing: 'cubic-bezier(0.1, 0.7, 0.3, 1)' },
        { transform: at(x, y, 'scale(1)'), opacity: 1, offset: 0.6 },
        { transform: at(x, y + size * 0.08, 'scale(1.06)'), opacity: 0 },
      ];
      this.#play(firework, frames, 1300, 150 + burst * 400);
    }
  }

  #centre(element: Element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2 - this.#box.x, y: y + height / 2 - this.#box.y, size: width };
  }

  #make(style: Partial<CSSStyleDeclaration>): HTMLElement {
    const element = document.createElement('div');
    Object.assign(element.style, style);
    return element;
  }

  #play(element: Element, frames: Keyframe[], duration: number, delay: number): void {
    const timing = { duration: duration * this.tempo, delay: delay * this.tempo };
    if (++this.#launched % AT_ONCE === 0) this.#ready = this.#ready.then(afterFrame);
    // Never at once, so that all the measuring is done before the first change to the page.
    void this.#ready.then(() => {
      this.layer.append(element);
      element.animate(frames, timing).onfinish = () => element.remove();
    });
  }
}
