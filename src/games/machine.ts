import type { AnyMachineSnapshot, AnyStateMachine, EventFrom, InputFrom } from 'xstate';
import { initialTransition, transition } from 'xstate';

/** A machine's context, and as `phase` the name of its top state. XState's snapshots stay in here. */
const plain = <State>({ value, context }: AnyMachineSnapshot): State => ({
  ...context,
  phase: typeof value === 'string' ? value : Object.keys(value)[0],
});

/** A rules machine's first state. */
export const begin = <Machine extends AnyStateMachine, State>(
  machine: Machine,
  input: InputFrom<Machine>,
): State => plain(initialTransition<AnyStateMachine>(machine, input)[0]);

/**
 * The state after an event, or undefined where no transition takes it. Pure. XState also starts the
 * machine aside with no input, so give that a default: the error would take longer than the step.
 */
export function advance<Machine extends AnyStateMachine, State extends { phase: string }>(
  machine: Machine,
  state: State,
  event: EventFrom<Machine>,
): State | undefined {
  const snapshot = machine.resolveState({ value: state.phase, context: state });
  const [next] = transition<AnyStateMachine>(machine, snapshot, event);
  return next === snapshot ? undefined : plain(next);
}
