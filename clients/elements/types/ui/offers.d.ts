import type { Challenge, Ticket } from '@tengen/client';
import { type TemplateResult } from 'lit';
import type { News } from '../server/player.js';
import type { Ui } from './ui.js';
export declare function search(ui: Ui, ticket: Ticket): TemplateResult;
export declare function offer(ui: Ui, challenge: Challenge, extra?: unknown): TemplateResult;
/** Shows the news that nothing else on a screen would. */
export declare function toastNews(ui: Ui, news: News): void;
