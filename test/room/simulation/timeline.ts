const isBefore = (a, b) => (a.at - b.at || a.order - b.order) < 0;

/** Simulated time: tasks run in order, and nothing really waits. */
export class Timeline {
  now = Date.UTC(2026, 8, 25, 12);
  /** A binary heap, with the next task on top. Of two that are due together, the older runs first. */
  #tasks = [];
  #count = 0;

  schedule(ms, run) {
    const task = { at: this.now + ms, order: this.#count++, run };
    const tasks = this.#tasks;
    let place = tasks.length;
    for (let above; place > 0 && isBefore(task, tasks[(above = (place - 1) >> 1)]); place = above)
      tasks[place] = tasks[above];
    tasks[place] = task;
  }

  #takeNext() {
    const tasks = this.#tasks;
    const [next] = tasks;
    const last = tasks.pop();
    let place = 0;
    for (let below = 1; below < tasks.length; place = below, below = 2 * below + 1) {
      if (below + 1 < tasks.length && isBefore(tasks[below + 1], tasks[below])) below++;
      if (isBefore(last, tasks[below])) break;
      tasks[place] = tasks[below];
    }
    if (tasks.length > 0) tasks[place] = last;
    return next;
  }

  advance(ms) {
    this.until(() => false, ms);
  }

  /** Runs until `done` holds, for at most `ms`. Answers whether it did. */
  until(done, ms) {
    const end = this.now + ms;
    while (!done()) {
      if (!(this.#tasks[0]?.at <= end)) {
        this.now = end;
        return false;
      }
      const task = this.#takeNext();
      this.now = task.at;
      task.run();
    }
    return true;
  }
}

/** One page's life. A frozen page's tasks wait for it to wake, and a dead one's never run. */
export class Tab {
  state = 'awake';
  #held = [];

  constructor(timeline) {
    this.timeline = timeline;
  }

  now() {
    return this.timeline.now;
  }

  setTimeout(task, ms) {
    const handle = { task };
    this.timeline.schedule(ms, () => this.run(() => handle.task?.()));
    return handle;
  }

  clearTimeout(handle) {
    if (handle) handle.task = undefined;
  }

  run(task) {
    if (this.state === 'awake') task();
    else if (this.state === 'frozen') this.#held.push(task);
  }

  wake() {
    if (this.state !== 'frozen') return;
    this.state = 'awake';
    for (const task of this.#held.splice(0)) this.run(task);
  }
}
