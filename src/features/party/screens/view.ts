import type { Organiser, PartyStatus } from '../logic/organiser.js';
import type { View } from '../../../table/element/view.js';

/** How a party stands, as its organiser has verified it. */
export interface PartyView {
  status: PartyStatus;
  /** What guests join by. */
  code: string;
  tables: {
    /** Counted from 1. */
    number: number;
    connected: boolean;
    status: View['status'];
    rollCount: number;
    players: { name: string; score: number }[];
    /** The names that the guest list gives it. */
    guests: string[];
    /** Who won the table's ZhuangYuan, once it has finished. */
    champion: string | null;
  }[];
  /** Who won the final. */
  champion: string | null;
}

export const viewOf = ({ status, code, tables, champion }: Organiser): PartyView => ({
  status,
  code,
  tables: tables.map(({ number, connected, status, result, players, guests, champion }) => ({
    number,
    connected,
    status,
    rollCount: result?.rolls ?? 0,
    players: players.map(({ name, score }) => ({ name, score })),
    guests: [...guests],
    champion,
  })),
  champion,
});
