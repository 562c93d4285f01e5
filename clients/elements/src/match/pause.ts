import { html } from 'lit';
import { button, isolated, when } from '../ui/widgets.js';
import { colorName, moment, sentences } from '../words/words.js';
import type { Table } from './table.js';

/** The button that asks for a pause. It is seldom needed, so it stays out of the row under the board. */
export function pauseButton(table: Table): unknown {
  const { id, match, actions, tengen, t } = table;
  return when(actions?.pause && !match.pause, () => button(t('pause.button'), () => table.act(tengen.pause({ id })), { look: 'quiet' }));
}

/** Says why a clock is stopped, and answers a request to stop or start it. */
export function pauseNotes(table: Table): unknown {
  const { id, match, actions, tengen, t } = table;
  const { pause, you } = match;
  const label = t(pause?.paused ? 'pause.playOn' : pause?.askedBy === you?.color ? 'offer.withdraw' : 'offer.decline');
  const vacations = [match.black, match.white].map(
    (player) =>
      player?.vacationEndTime &&
      html`<div class="prompt vacation"><p>
        ${t.rich(match.phase === 'PHASE_SCORING' ? 'pause.vacationCounting' : 'pause.vacation', { name: isolated(player.name), until: moment(t, player.vacationEndTime) })}
      </p></div>`,
  );
  return html`${pause &&
    html`<div class="prompt" id="pause">
      <p>${describePause(table)}</p>
      ${when(actions?.pause && !pause.paused, () => button(t('pause.agree'), () => table.act(tengen.pause({ id })), { look: 'primary' }))}
      ${when(actions?.unpause, () => button(label, () => table.act(tengen.unpause({ id }))))}
    </div>`}${vacations}`;
}

export function describePause({ match: { pause, you }, t }: Table): string {
  if (!pause) return t('pause.over');
  const isOwn = pause.askedBy === you?.color;
  const color = colorName(t, pause.askedBy);
  if (!pause.paused) return isOwn ? t('pause.youAsk') : t('pause.asks', { color });
  return sentences(
    t,
    pause.endTime ? t('pause.until', { until: moment(t, pause.endTime) }) : t('pause.paused'),
    pause.askedBy !== 'COLOR_UNSPECIFIED' && (isOwn ? t('pause.youAskToPlay') : t('pause.asksToPlay', { color })),
  );
}
