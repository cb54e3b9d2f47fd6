// Records the throws that the boards play: npm run script test/support/record-throws.ts
// It throws dice in Rapier, from fixed seeds, and keeps the throws that end well and in time.
import RAPIER from '@dimforge/rapier3d-compat';
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { FRAME_MS, poseAt, spinOn, UNITS, unpack } from '../../src/ui/die/throw/recording.js';
import {
  about,
  compose,
  inverse,
  rotate,
  X,
  Y,
  yawOf,
  Z,
} from '../../src/ui/die/throw/rotation.js';
import { gapAt, leastGap, ROUNDING } from './cubes.js';

await RAPIER.init();

const STEPS_PER_FRAME = 6;
/** A throw is played faster or slower by up to this factor, so that all are equally long. */
const STRETCH = 1.25;
/** The dice are simulated this much larger on every side than they are drawn, to keep them apart. */
const MARGIN = 0.05;
const xyz = ([x, y, z]) => ({ x, y, z });
const list = ({ x, y, z }) => [x, y, z];
const distance = (a, b) => Math.hypot(...a.map((part, index) => part - b[index]));

/** Numbers between two bounds, by a linear congruential generator. */
const seeded = (seed: number) => (from: number, to: number) => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return from + ((to - from) * seed) / 2 ** 32;
};

/** The bowl's wall, as [radius, height] from the edge of its flat floor up. Lengths are die widths. */
const WALL = [
  [2.55, -MARGIN],
  [2.9, 0.4],
  [3.15, 1.2],
  [3.25, 4],
];

function wall() {
  const SIDES = 20;
  return Array.from({ length: SIDES }).flatMap((_, side) =>
    WALL.slice(1).map((upper, band) => {
      const corners = [WALL[band], upper].flatMap(([radius, height]) =>
        [side, side + 1].flatMap((edge) =>
          [radius, radius + 2].flatMap((out) =>
            rotate(about(Z, (360 * edge) / SIDES), [out, 0, height]),
          ),
        ),
      );
      return RAPIER.ColliderDesc.convexHull(new Float32Array(corners));
    }),
  );
}

/** Each die's pose at every step until all lie still, and the collisions, found as sudden changes of speed. */
function simulate({ gravity, bounce, friction, walls, end }, starts) {
  const world = new RAPIER.World({ x: 0, y: 0, z: -gravity });
  world.timestep = FRAME_MS / STEPS_PER_FRAME / 1000;
  const surface = (shape, grip = friction) => shape.setRestitution(bounce).setFriction(grip);
  world.createCollider(
    surface(RAPIER.ColliderDesc.cuboid(9, 9, 1).setTranslation(0, 0, -1 - MARGIN)),
  );
  for (const shape of walls) world.createCollider(surface(shape, 0));
  const half = 0.5 + MARGIN;
  const bodies = starts.map(({ at, turn, speed, spin }) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(...at)
        .setRotation({ ...xyz(turn), w: turn[3] })
        .setLinvel(...speed)
        .setAngvel(xyz(spin))
        .setAngularDamping(0.4),
    );
    world.createCollider(surface(RAPIER.ColliderDesc.cuboid(half, half, half)), body);
    return body;
  });
  const tracks = bodies.map(() => []);
  const hits = [];
  let still = false;
  for (let step = 0; step <= end * STRETCH * STEPS_PER_FRAME && !still; step++) {
    const places = bodies.map((body) => list(body.translation()));
    bodies.forEach((body, die) => {
      const turn = body.rotation();
      tracks[die].push({ at: places[die], turn: [...list(turn), turn.w] });
    });
    const before = bodies.map((body) => list(body.linvel()));
    world.step();
    still = before.every((speed) => Math.hypot(...speed) < 0.03);
    const jolts = bodies.map((body, die) => distance(list(body.linvel()), before[die]));
    const jolt = Math.max(...jolts);
    if (jolt < gravity / 70) continue;
    const die = jolts.indexOf(jolt);
    const onDie = jolts.some(
      (other, index) =>
        index !== die && other > jolt / 2 && distance(places[index], places[die]) < 1.9,
    );
    const force = Math.min(9, Math.ceil((jolt / gravity) * 32));
    const hit = [step + 1, force, Number(onDie)];
    // The ear hears two as one when they are this close.
    if (hit[0] - hits.at(-1)?.[0] < 3) hits.at(-1)[1] = Math.max(force, hits.at(-1)[1]);
    else hits.push(hit);
  }
  world.free();
  return still ? { tracks, hits } : undefined;
}

const TO_TOP = [
  about(X, 0),
  about(X, 180),
  ...[90, -90].flatMap((by) => [about(X, by), about(Y, by)]),
];

/** Cuts a track off where its die rests, with the side that ends on top as its z. None if it leans. */
function trim(track) {
  const end = track.at(-1);
  const toTop = TO_TOP.find((turn) => rotate(compose(end.turn, turn), Z)[2] > 0.9995);
  if (!toTop || end.at[2] > 0.52) return undefined;
  const moving = track.findLastIndex(
    ({ at, turn }) => distance(at, end.at) > 0.02 || distance(turn, end.turn) > 0.012,
  );
  const rest = { at: [end.at[0], end.at[1], 0.5], turn: about(Z, yawOf(compose(end.turn, toTop))) };
  const poses = track
    .slice(0, moving + 1)
    .map(({ at, turn }) => ({ at, turn: compose(turn, toTop) }));
  return [...poses, rest];
}

/** One pose in every `stride`, and the last. */
const inFrames = (track, stride: number) =>
  Array.from({ length: Math.ceil((track.length - 1) / stride - 1e-9) + 1 }, (_, frame) =>
    poseAt(track, Math.round(frame * stride)),
  );

function pack(track) {
  const rows = track.map(({ at, turn }) => [
    ...at.map((part) => Math.round(part * UNITS.at)),
    ...turn.map((part) => Math.round(part * UNITS.turn)),
  ]);
  return rows[0].map((_, column) =>
    rows.map((row, frame) => row[column] - (rows[frame - 1]?.[column] ?? 0)),
  );
}

async function record(path: string, setting) {
  const recordings = [];
  for (const strength of [0, 1, 2]) {
    const random = seeded(strength + 1);
    const any = (size) => [0, 0, 0].map(() => random(-size, size));
    const turn = () => compose(...[X, Y, Z].map((axis) => about(axis, random(0, 360))));
    let tries = 0;
    for (let kept = 0; kept < 4; tries++) {
      const starts = setting.hand(strength, random, any).map((die) => ({ ...die, turn: turn() }));
      const thrown = simulate(setting, starts);
      const tracks = thrown?.tracks.map(trim);
      if (!tracks?.every(Boolean)) continue;
      const steps = tracks.sort((a, b) => a.length - b.length).at(-1).length - 1;
      const stride = steps / setting.end;
      const dice = tracks.map((track) => pack(setting.place(inFrames(track, stride))));
      const hits = thrown.hits
        .filter(([step]) => step <= steps)
        .map(([step, ...rest]) => [Math.round((step / stride) * FRAME_MS), ...rest]);
      const recording = { strength, dice, hits };
      if (stride < STEPS_PER_FRAME / STRETCH) continue;
      if (!setting.isGood(unpack(recording))) continue;
      recordings.push(recording);
      kept += 1;
    }
    console.log(`${path}: 4 throws of strength ${strength} in ${tries} tries`);
  }
  const options = { ...(await resolveConfig(path)), filepath: path };
  writeFileSync(path, await format(JSON.stringify(recordings), options));
}

await record('src/games/bobing/board/bowl/throws.json', {
  gravity: 85,
  bounce: 0.72,
  friction: 0.3,
  walls: wall(),
  end: 35,
  /** Two rings of three, far enough apart for each die to spin in the hand. */
  hand: (strength, random, any) =>
    [0, 1, 2, 3, 4, 5].map((die) => {
      const ring = about(Z, die * 60);
      const [x, y, z] = rotate(ring, [1.35, 0, 3.6 + (die % 2) * 1.35]);
      const [aside, ahead] = rotate(ring, [random(-1, 2), 2 + strength * 2.5, 0]);
      const speed = [aside, ahead - 1 - strength * 3, -random(0, 3) - strength * 2];
      return { at: [x, y + 0.3, z], speed, spin: any(15) };
    }),
  place: (track) => track,
  isGood({ tracks, hits }) {
    const rests = tracks.map(({ length }) => length);
    return (
      new Set(rests).size >= 5 &&
      rests[5] - rests[4] >= 2 &&
      rests[5] - rests[0] >= 8 &&
      gapAt(tracks) > 0.2 &&
      [tracks, spinOn({ tracks, hits }, 65).tracks].every((all) => leastGap(all) > -ROUNDING)
    );
  },
});

await record('src/games/pig/board/stage/throws.json', {
  gravity: 52,
  bounce: 0.55,
  friction: 0.5,
  walls: [],
  end: 20,
  hand: (strength, random, any) => [
    {
      at: [0, 0, 1.25],
      speed: [0, 1.5 + strength / 2, -strength / 2],
      spin: any(16 + strength * 2),
    },
  ],
  /** Moved and turned so that it ends square on the die's spot. */
  place(track) {
    const end = poseAt(track);
    const yaw = yawOf(end.turn);
    const square = about(Z, Math.round(yaw / 90) * 90 - yaw);
    const upright = inverse(compose(square, end.turn));
    return track.map(({ at: [x, y, z], turn }) => ({
      at: rotate(square, [x - end.at[0], y - end.at[1], z]),
      turn: compose(square, turn, upright),
    }));
  },
  /** It comes from the back of the drum, does not show its face before half-way, and keeps clear of its edge and of the pig. */
  isGood: ({ tracks: [track], hits }) =>
    hits.length >= 3 &&
    rotate(track[10].turn, Y)[1] < 0.5 &&
    track[0].at[1] < -0.6 &&
    track.every(({ at: [x, y, z] }) => Math.abs(x) < 0.25 && y > -1.5 && y < 0.2 && z < 1.3),
});
