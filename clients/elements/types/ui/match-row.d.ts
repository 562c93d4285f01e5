import type { Match, Position } from '@tengen/client';
import { type TemplateResult } from 'lit';
import '../board/element.js';
import { type Words } from '../words/words.js';
import type { Ui } from './ui.js';
/** A match as one line of a list. */
export declare function matchRow(ui: Ui, match: Match, trailing: unknown): TemplateResult;
/** How one of the player's own games stands: what it waits for, the time left for that, and unread chat. */
export declare function standing({ t, tengen, server }: Ui, match: Match): TemplateResult;
/** A position that a game would start from. */
export declare function preview(t: Words, { board, toMove }: Position): TemplateResult;
