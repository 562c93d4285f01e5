// The foot of every page: short messages, the player's search and oldest challenge, an opponent who waits, and the way back to a live game.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { warnOfLowTime } from '#elements/match/low-time.js';
import { need, opponentIn, ownDeadline } from '#elements/server/needs.js';
import { offer, search } from '#elements/ui/offers.js';
import { heldAtFirst, isolated, when } from '#elements/ui/widgets.js';
import { clockTime, dotted } from '#elements/words/words.js';
import { t } from './language.js';
import { links } from './links.js';
import { waitingOpponent } from './tournament/news.js';
import { catalogue, player, tengen, ui } from './ui.js';

/** The page gets room to scroll clear of the dock. */
const room = new ResizeObserver(([{ contentRect }]) => document.documentElement.style.setProperty('--_dock', `${contentRect.height}px`));

const measure = (element?: Element): void => element && room.observe(element);

export function keepDockFresh(): void {
  setInterval(() => {
    const [match] = player.liveElsewhere;
    if (!match) return;
    if (ui.server.lostTime === null) warnOfLowTime(match, tengen.now());
    ui.redraw();
  }, 250);
  // An opponent stops being ready with no word from the server.
  setInterval(() => document.getElementById('opponent-ready') && ui.redraw(), 5000);
}

export function dock(): unknown {
  return html`<aside id="dock" aria-label=${t('dock.label')} ${ref(measure)}>
    ${ui.notices.renderToast()}
    <div id="offers" aria-live="polite">${when(catalogue.isLoaded, offers)}${waitingOpponent()}</div>
    ${wayBack()}
  </aside>`;
}

/** In the middle of a game a challenge would cover its controls, so the inbox alone has it. A match's own screen shows the search and a rematch. */
function offers(): unknown {
  const ticket = location.hash.startsWith(links.match('')) ? null : player.offers.ticket;
  const challenges = player.isPlaying || location.hash === links.inbox ? [] : [...player.offers.challenges.values()];
  const [first, ...others] = challenges.filter(({ rematchOf }) => !player.isShown(rematchOf));
  const more = when(others.length, () => html`<a href=${links.inbox}>${t('dock.more', { count: others.length })}</a>`);
  return keyed(
    `${ticket?.id} ${first?.id}`,
    html`<div ${heldAtFirst}>
      ${ticket && html`<div class="notice" data-id=${ticket.id}>${search(ui, ticket)}</div>`}
      ${first && html`<div class="notice" data-id=${first.id}>${offer(ui, first, more)}</div>`}
    </div>`,
  );
}

function wayBack(): unknown {
  // The page of a match counts as showing it from its first moment.
  const [match, ...others] = player.liveElsewhere.filter(({ id }) => location.hash.split('?')[0] !== links.match(id));
  if (!match) return nothing;
  const needed = need(match);
  const deadline = ownDeadline(match);
  const name = isolated(opponentIn(match)?.name);
  return html`<div id="return" class="notice">
    <p>
      <b>${dotted(needed ? t(`need.${needed}`) : t(match.pause?.paused ? 'status.paused' : 'dock.inProgress'), deadline && clockTime(t, deadline - (ui.server.lostTime ?? tengen.now())))}</b>
      <small>${t.rich(others.length > 0 ? 'dock.againstMore' : 'dock.against', { name, count: others.length })}</small>
    </p>
    <a class="button primary" href=${links.match(match.id)}>${t('dock.back')}</a>
  </div>`;
}
