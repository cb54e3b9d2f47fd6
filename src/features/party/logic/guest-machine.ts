import { fromCallback, not, setup, type EventObject } from 'xstate';

type Close = () => void;

/** What the machine asks, and has done for it. Whatever is opened gives what closes it. */
export interface GuestPorts {
  openRoom(): Close;
  openBowl(): Close;
  openFinal(): Close;
  /** Calls the organiser, for a phone that is in no room yet. */
  listen(): Close;
  /** Gives up the seat at this table, and takes the one to which the guest is due to go. */
  changeTable(): void;
  keepsBowl(): boolean;
  /** Whether the organiser has moved the guest, or they have chosen another table's card. */
  isDueElsewhere(): boolean;
  /** Whether it is known yet who this phone is in its table's room, if anyone. */
  knowsSeat(): boolean;
  needsName(): boolean;
  isFinalist(): boolean;
}

type Part = 'openRoom' | 'openBowl' | 'openFinal' | 'listen';

const open = (part: Part) => ({
  src: 'open' as const,
  input:
    ({ context }: { context: GuestPorts }) =>
    () =>
      context[part](),
});

/** One guest's evening: at a table's room or its real bowl, and beside that perhaps in the final. */
export const guestMachine = setup({
  types: { context: {} as GuestPorts, events: {} as { type: 'changed' }, input: {} as GuestPorts },
  actors: { open: fromCallback<EventObject, () => Close>(({ input: begin }) => begin()) },
  guards: {
    keepsBowl: ({ context }) => context.keepsBowl(),
    mustChangeTable: ({ context }) => context.isDueElsewhere() && context.knowsSeat(),
    needsName: ({ context }) => context.needsName(),
    isFinalist: ({ context }) => context.isFinalist(),
  },
  actions: { changeTable: ({ context }) => context.changeTable() },
}).createMachine({
  id: 'guest',
  context: ({ input }) => input,
  type: 'parallel',
  states: {
    table: {
      initial: 'arriving',
      states: {
        arriving: { always: [{ guard: 'keepsBowl', target: 'bowl' }, { target: 'room' }] },
        room: {
          invoke: open('openRoom'),
          on: {
            changed: [
              { guard: 'keepsBowl', target: 'bowl' },
              { guard: 'mustChangeTable', actions: 'changeTable', target: 'arriving' },
            ],
          },
        },
        bowl: {
          invoke: open('openBowl'),
          on: { changed: { guard: not('keepsBowl'), target: 'room' } },
        },
      },
    },
    news: {
      initial: 'passedOn',
      states: {
        passedOn: { on: { changed: { guard: 'needsName', target: 'firstHand' } } },
        firstHand: {
          invoke: open('listen'),
          on: {
            changed: [
              { guard: not('needsName'), target: 'passedOn' },
              { guard: 'mustChangeTable', target: 'passedOn' },
            ],
          },
        },
      },
    },
    final: {
      initial: 'out',
      states: {
        out: { on: { changed: { guard: 'isFinalist', target: 'in' } } },
        in: {
          invoke: open('openFinal'),
          on: { changed: { guard: not('isFinalist'), target: 'out' } },
        },
      },
    },
  },
});
