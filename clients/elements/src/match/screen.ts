import { html } from 'lit';
import { report } from '../ui/reports.js';
import { soundSettings } from '../ui/sounds.js';
import { button } from '../ui/widgets.js';
import { describeFullTerms } from '../words/terms.js';
import { followNames } from './catch-up.js';
import { controls } from './controls.js';
import { Goban } from './goban.js';
import { History } from './history.js';
import { narrate } from './narrator.js';
import { pauseButton } from './pause.js';
import { seats } from './seats.js';
import { Steps } from './steps.js';
import type { Table } from './table.js';
import { Talk } from './talk.js';

/** Sets up the parts of a match's screen, and returns what draws them. */
export function screen(table: Table): () => unknown {
  const { ui, id, inviteCode } = table;
  const board = new Goban(table);
  const history = new History(table);
  const steps = new Steps(table, history);
  const talk = new Talk(table, history, steps);
  const drawControls = controls(table, board, talk);
  narrate(table);
  followNames(table);
  const reportGame = (): Promise<void> => report(ui, ui.t('report.game'), { matchId: id, inviteCode });
  return () => html`<div class=${table.match.result ? 'match finished' : 'match'}>
    ${seats(table)}
    ${board.render()}
    <div class="side">${drawControls()}${steps.render()}${talk.render()}</div>
    <div class="about" part="about">
      <p class="terms" part="terms">${describeFullTerms(ui, table.match)}</p>
      ${pauseButton(table)}
      ${soundSettings(ui)}
      ${button(ui.t('report.button'), reportGame, { look: 'quiet', spoken: ui.t('report.game') })}
      <slot name="about"></slot>
    </div>
  </div>`;
}
