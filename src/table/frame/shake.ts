import { isAllowed } from '../../ui/permissions.js';

/** A jolt begins when the acceleration, less gravity, passes this. In m/s². */
const JOLT = 12;
/** So many jolts within so many milliseconds are a shake. Putting the phone down is one or two. */
const SHAKE = { jolts: 4, ms: 900 };
/** After a shake the phone must be free of jolts for this long, so that one shake is one throw. */
const CALM_MS = 700;

/** Takes a phone's accelerations in turn, and says which of them completes a shake. */
export function shakeDetector(): (ms: number, acceleration: number[]) => boolean {
  let gravity: number[] | undefined;
  let jolting = false;
  let jolts: number[] = [];
  let spent = false;
  return (ms, acceleration) => {
    // Gravity is the part that changes slowly.
    const beyond = acceleration.map((part, axis) => part - (gravity?.[axis] ?? part));
    gravity = acceleration.map((part, axis) => part - 0.95 * (beyond[axis] ?? 0));
    const was = jolting;
    jolting = Math.hypot(...beyond) > JOLT;
    if (was || !jolting) return false;
    spent &&= ms - (jolts.at(-1) ?? 0) < CALM_MS;
    jolts = [...jolts.filter((at) => ms - at < SHAKE.ms), ms];
    if (spent || jolts.length < SHAKE.jolts) return false;
    return (spent = true);
  };
}

export const canShake = (): boolean =>
  typeof DeviceMotionEvent !== 'undefined' &&
  navigator.maxTouchPoints > 0 &&
  isAllowed('accelerometer');

/** Call within a tap. iOS asks the reader, and must be asked again on every visit. */
export async function mayShake(): Promise<boolean> {
  const sensor = DeviceMotionEvent as { requestPermission?: () => Promise<string> };
  const answer = await sensor.requestPermission?.().catch(() => 'denied');
  return answer !== 'denied';
}

export function watchShakes(element: Element, onShake: () => void, signal: AbortSignal): void {
  if (!canShake()) return;
  const completesShake = shakeDetector();
  const onMotion = ({ timeStamp, accelerationIncludingGravity: felt }: DeviceMotionEvent) => {
    if (completesShake(timeStamp, [felt?.x ?? 0, felt?.y ?? 0, felt?.z ?? 0])) onShake();
  };
  addEventListener('devicemotion', onMotion, { signal });
  element.addEventListener('click', () => void mayShake(), { signal, once: true });
}
