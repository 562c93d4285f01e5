import { timeLeft, type Color } from '@tengen/client';
import { html, nothing } from 'lit';
import { side } from '../server/needs.js';
import { disc, playerName, when } from '../ui/widgets.js';
import { clockTime, colorName, dotted } from '../words/words.js';
import { lowTime, millisLeft } from './low-time.js';
import type { Table } from './table.js';

/** Both players, with their captures and clocks. */
export const seats = (table: Table): unknown => html`<div class="seats">${seat(table, 'COLOR_BLACK')}${seat(table, 'COLOR_WHITE')}</div>`;

function seat(table: Table, color: Color): unknown {
  const { match, ui, t } = table;
  const player = match[side(color)];
  const captures = (table.past ?? match)[side(color)]?.captures ?? 0;
  const names = `seat ${side(color)} ${match.phase === 'PHASE_PLAYING' && match.toMove === color && !match.pause?.paused ? 'to-move' : ''}`;
  const name = player ? playerName(ui, player.cpu ? { ...player, rank: cpuStrength(table) } : player) : html`<span class="muted">${t('seat.empty')}</span>`;
  return html`<div class="card ${names}" part="card ${names}" role="group" aria-label=${colorName(t, color)}>
    <div class="who">${disc(t, side(color))}${name}</div>
    ${clock(table, color)}
    <small>${dotted(t('seat.captures', { count: captures }), match.you?.color === color && t('seat.you'))}${when(player?.away, () => html` · <b class="away">${t('seat.away')}</b>`)}</small>
  </div>`;
}

/** The CPU's rank, with its level if it has a name. A match from before there were ranks has only a level. */
function cpuStrength({ ui: { catalogue }, match: { cpuRank, cpuLevel } }: Table): string | undefined {
  return cpuRank ? (catalogue.nameOf('cpuRank', cpuRank) ?? cpuRank) : catalogue.nameOf('cpuLevel', cpuLevel);
}

function clock(table: Table, color: Color): unknown {
  const { match, t } = table;
  if (match.score) {
    const { total } = match.score[side(color)];
    return html`<div class="clock total" part="total"><b>${total}</b><small>${t('seat.points', { count: total })}</small></div>`;
  }
  const now = table.clock.now();
  const left = timeLeft(match, color, now);
  if (!left) return nothing;
  const { byoyomi, canadian } = match.timeControl;
  const inOvertime = left.main === 0 && Boolean(byoyomi ?? canadian);
  const period = clockTime(t, left.period);
  const overtime =
    (byoyomi && (inOvertime ? t('clock.periods', { count: left.periods }) : `+${left.periods}×${period}`)) ??
    (canadian && (inOvertime ? t('clock.moves', { count: left.stones }) : `+${period}/${left.stones}`));
  const state = table.clock.isFrozen ? 'frozen' : millisLeft(match, color, now) < lowTime ? 'hurry' : '';
  return html`<div class="clock ${state}" part="clock ${state}" role="timer"><b>${inOvertime ? period : clockTime(t, left.main)}</b><small>${overtime}</small></div>`;
}
