// The top of every page: the links, the account, and any word from a moderator.
import { html, nothing } from 'lit';
import { poll } from '#elements/server/follow.js';
import { need } from '#elements/server/needs.js';
import { button, isolated, when } from '#elements/ui/widgets.js';
import { describeSanction, explain } from '#elements/words/errors.js';
import { moment } from '#elements/words/words.js';
import { openLogin } from './account/login.js';
import { waitingInInbox } from './inbox.js';
import { languageMenu, t } from './language.js';
import { links } from './links.js';
import { catalogue, player, tengen, ui } from './ui.js';

/** No stream tells that a silence was lifted, or that it or a vacation has run out. */
export function keepHeaderFresh(): void {
  poll(async () => {
    if (player.silence) await player.readStanding();
    if (player.account?.vacationEndTime) ui.redraw();
  }, new AbortController().signal);
}

function link(label: string, address: string, waiting = 0): unknown {
  const badge = when(waiting, () => html`<span class="badge">${waiting}<span class="unseen"> ${t('header.waiting')}</span></span>`);
  return html`<a href=${address} aria-current=${location.hash === address ? 'page' : nothing}>${label}${badge}</a>`;
}

function closeMenu({ target, currentTarget }: Event): void {
  if ((target as Element).closest('a, button')) (currentTarget as HTMLElement).togglePopover(false);
}

export function header(): unknown {
  const account = player.account ?? tengen.login?.account;
  // Most sites offer it, and a button that came late would push its neighbour from under the pointer.
  const signUp = when((!catalogue.isLoaded || catalogue.waysIn.signUp) && account?.guest !== false, () => button(t('header.signUp'), () => openLogin('signUp'), { look: 'primary' }));
  const notice = player.suspension ? explain(t, player.suspension) : describeSilence() || describeVacation();
  return html`<header class="top">
      <a class="brand" href=${links.lobby} aria-label="Tengen · ${t('end.lobby')}"><img src="assets/icon.svg" alt="" width="26" height="26"><span>Tengen</span></a>
      <nav id="sections" aria-label=${t('header.site')}>
        ${account && [link(t('header.games'), links.games, [...player.matches.values()].filter(need).length), link(t('inbox.title'), links.inbox, waitingInInbox())]}
        ${link(t('header.tournaments'), links.tournament())}
        <button id="menu-button" class="quiet" popovertarget="menu" aria-label=${t('header.menu')}>
          <svg viewBox="0 0 18 14" width="18" aria-hidden="true"><path d="M0 1H18M0 7H18M0 13H18" stroke="currentcolor" stroke-width="2" /></svg>
        </button>
        <div id="menu" popover @click=${closeMenu}>
          ${link(t('header.learn'), links.lesson)}${link(t('players.title'), links.players)}${link(t('header.study'), links.reviews)}
          ${when(player.isStaff, () => link(t('header.admin'), links.admin()))}
          ${link(t('header.api'), 'docs')}
          ${languageMenu()}
          ${account && signUp}
        </div>
      </nav>
      <div id="account">
        ${account ? html`<a class="button quiet" href=${links.player(account.id)}>${isolated(account.name)}</a>` : button(t('login.logIn'), () => ui.logIn())}${signUp}
      </div>
    </header>
    <div role="status">${when(notice, () => html`<p id="standing" class="prompt warning">${notice}</p>`)}</div>`;
}

const isAhead = (time: string): boolean => Date.parse(time) > tengen.now();

function describeSilence(): string {
  const { silence } = player;
  return silence && (!silence.endTime || isAhead(silence.endTime)) ? describeSanction(t, 'SILENCED', silence.endTime, silence.reason) : '';
}

function describeVacation(): string {
  const end = player.account?.vacationEndTime;
  return end && isAhead(end) ? t('header.vacation', { until: moment(t, end) }) : '';
}
