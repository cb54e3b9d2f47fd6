/** Taps belong to one run while they are less than so many milliseconds apart… */
export const PAUSE_MS = { usual: 450, deliberate: 1200 };
/** …and less than so many pixels. */
const REACH_PX = { mouse: 10, finger: 64 };

const CONTROLS = 'button, a, label, summary';

/** The tap that began a run: where it fell, on what, and what that then stood for. */
interface FirstTap {
  x: number;
  y: number;
  control: HTMLElement;
  meaning: string;
  filled: number;
}

/** A list's next row may take over the same button, so there the whole row counts. */
const meaningOf = (control: HTMLElement) =>
  control.dataset.means ??
  [control.getAttribute('aria-label'), (control.closest('li') ?? control).textContent].join();

const rootOf = (control: Element) => control.getRootNode() as ShadowRoot;

/** A button that has used up what was typed no longer does the same. */
const filledBeside = (control: HTMLElement) =>
  [...rootOf(control).querySelectorAll('input')].filter(({ value }) => value).length;

const isReplaced = ({ x, y, control, meaning, filled }: FirstTap) =>
  !control.isConnected ||
  meaningOf(control) !== meaning ||
  filledBeside(control) < filled ||
  !control.contains(rootOf(control).elementFromPoint(x, y));

function controlOf(event: Event): HTMLElement | undefined {
  const path = event.composedPath().filter((target) => target instanceof HTMLElement);
  return path.find((element) => element.matches(`${CONTROLS}, [data-means]`)) ?? path[0];
}

function controlAt(root: ShadowRoot | null, point: MouseEvent): HTMLElement | undefined {
  const hit = root?.elementFromPoint(point.x, point.y);
  if (!hit || rootOf(hit) !== root) return undefined;
  return hit.closest<HTMLElement>(CONTROLS) ?? controlAt(hit.shadowRoot, point);
}

const pauseFor = (...controls: HTMLElement[]) =>
  controls.some(({ dataset }) => 'deliberate' in dataset) ? PAUSE_MS.deliberate : PAUSE_MS.usual;

/**
 * Makes one tap mean one thing. Once the control under a run of taps has gone, been covered or come
 * to mean something else, the rest of the run does nothing. Keys and scripts are not its concern.
 *
 * A control means what it says, unless it has a `data-means` to go by. One that has
 * `data-deliberate` needs a longer pause before it.
 */
export class TapGuard {
  #first?: FirstTap;
  /** The latest tap, taken or not. */
  #latest?: MouseEvent;
  /** The press that is yet to become a click. A click with none is a key's or a script's. */
  #press?: PointerEvent;
  /** Controls that would ignore a tap, and so do not light up under one. */
  readonly #resting = new Set<HTMLElement>();
  #frame = 0;

  constructor(private readonly root: ShadowRoot) {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ) => root.addEventListener(type, listener as EventListener, true);
    on('pointerdown', (event) => (this.#press = event));
    // It would move the focus, and raise a phone's keyboard.
    on('mousedown', (event) => this.#isStray(event) && event.preventDefault());
    on('click', (event) => this.#onClick(event));
  }

  #isStray(event: MouseEvent): boolean {
    const [first, latest, press] = [this.#first, this.#latest, this.#press];
    const control = controlOf(event);
    if (!press || !control) return false;
    // The first of a double click was on the page, which has since put us here.
    if (!first || !latest) return event.detail > 1;
    const reach = press.pointerType === 'mouse' ? REACH_PX.mouse : REACH_PX.finger;
    return (
      press.timeStamp - latest.timeStamp < pauseFor(control, ...this.#resting) &&
      Math.hypot(event.x - latest.x, event.y - latest.y) < reach &&
      isReplaced(first)
    );
  }

  #onClick(event: MouseEvent): void {
    const control = controlOf(event);
    if (!this.#press || !control || event.detail === 0) return;
    if (this.#isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      const { x, y } = event;
      this.#first = { x, y, control, meaning: meaningOf(control), filled: filledBeside(control) };
      for (const resting of this.#resting) this.#wake(resting);
    }
    this.#press = undefined;
    this.#latest = event;
    cancelAnimationFrame(this.#frame);
    this.#watch(event);
  }

  /** Rests whatever takes the place of the tapped control, until the run is over. */
  #watch(tap: MouseEvent): void {
    this.#frame = requestAnimationFrame(() => {
      const since = performance.now() - tap.timeStamp;
      const control = this.#first && isReplaced(this.#first) && controlAt(this.root, tap);
      if (control && since < pauseFor(control)) {
        this.#resting.add(control);
        control.style.pointerEvents = 'none';
      }
      for (const resting of this.#resting) if (since >= pauseFor(resting)) this.#wake(resting);
      if (since < PAUSE_MS.deliberate) this.#watch(tap);
    });
  }

  #wake(control: HTMLElement): void {
    this.#resting.delete(control);
    control.style.pointerEvents = '';
  }
}
