import type { RecordPlayer } from '@tengen/client';
import { html } from 'lit';
import { disc, isolated, playerName, when } from '#elements/ui/widgets.js';
import { t } from '../language.js';
import { ui } from '../ui.js';

interface Listed {
  boardSize: number;
  title?: string;
  black: RecordPlayer | null;
  white: RecordPlayer | null;
  result: string;
}

/** A review or a board as one line of a list. */
export function gameRow({ boardSize, title, black, white, result }: Listed, details: unknown, address: string): unknown {
  const seats = ([['black', black], ['white', white]] as const).map(([side, player]) => when(player?.name, () => html`<span>${disc(t, side)}${playerName(ui, { id: '', name: '', ...player })}</span>`));
  return html`<li>
    <span class="size" aria-hidden="true">${boardSize}</span>
    <div class="grow">
      ${when(title || !(black?.name || white?.name), () => html`<b>${title ? isolated(title) : t('boards.untitled')}</b>`)}
      <div class="pair">${seats}</div>
      <small>${boardSize}×${boardSize} · ${when(result, () => [isolated(result), ' · '])}${details}</small>
    </div>
    <a class="button" href=${address}>${t('common.open')}</a>
  </li>`;
}
