// What a player has chosen for a new game. This browser keeps it for their next visit.
import type { Mode, Position } from '@tengen/client';
import type { Server } from '../server/server.js';
import { keep, recall } from '../server/storage.js';

/** The value of each option that was touched, by the option's id. */
export type Values = Record<string, string | undefined>;

/** What the options of a new game read and change. */
export interface Choices {
  values: Values;
  position?: Position;
}

export type Start = 'cpu' | 'open' | 'search' | 'invite';

interface Kept {
  mode?: Mode;
  values: Partial<Record<Mode, Values>>;
  /** The last game that the player started. */
  usual?: { start: Start; values: Values };
}

export const recallChoices = (server: Server): Kept => ({ values: {}, ...recall<Kept>(server.storageKey('choices')) });

export const keepChoices = (server: Server, change: Partial<Kept>): void => keep(server.storageKey('choices'), { ...recallChoices(server), ...change });

/** The position for the next game. It outlives any one lobby, but not the page. */
export const next: { position?: Position } = {};

export function startNextGameFrom(position: Position): void {
  next.position = position;
}
