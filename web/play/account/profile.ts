import type { Account, HistoryEntry, RatingPoint } from '@tengen/client';
import { html, nothing } from 'lit';
import { GameOptions } from '#elements/lobby/options.js';
import { poll } from '#elements/server/follow.js';
import { side } from '#elements/server/needs.js';
import { form } from '#elements/ui/forms.js';
import { matchRow } from '#elements/ui/match-row.js';
import { PagedList } from '#elements/ui/paged.js';
import { report } from '#elements/ui/reports.js';
import { button, facts, isolated, when } from '#elements/ui/widgets.js';
import { shortResult } from '#elements/words/results.js';
import { day, dotted, rankName } from '#elements/words/words.js';
import { setTitle } from '../attention.js';
import { t } from '../language.js';
import { links } from '../links.js';
import type { Visit } from '../router.js';
import { catalogue, player, tengen, ui } from '../ui.js';
import { submit } from './login.js';
import { hasNumber, rankOf } from './rank.js';
import { ratingGraph } from './rating-graph.js';
import { settings } from './settings.js';

export async function profilePage({ id, signal, show }: Visit): Promise<void> {
  let { account, blocked } = await tengen.getAccount({ id }, { signal });
  let ratings: RatingPoint[] = [];
  const isOwn = id === player.id;
  const history = new PagedList(ui, async (pageToken) => {
    const { entries, nextPageToken } = await tengen.listHistory({ id, pageToken }, { signal });
    return { items: entries, nextPageToken };
  });

  async function readRatings(): Promise<void> {
    if (account.rating) ratings = (await tengen.listRatings({ id }, { signal })).points;
    setTitle(account.name);
    ui.redraw();
  }

  async function reread(): Promise<void> {
    const refreshed = history.refresh();
    ({ account, blocked } = await tengen.getAccount({ id }, { signal }));
    await Promise.all([refreshed, readRatings()]);
  }

  async function toggleBlock(): Promise<void> {
    if (!(await ui.logIn())) return;
    if (blocked) await tengen.unblockAccount({ id });
    else if (await ui.dialogs.confirm(t('block.question', { name: account.name }), { yes: t('block.yes'), detail: t('block.detail') })) await tengen.blockAccount({ id });
    await reread();
  }

  const toOthers = (): unknown => [
    when(!blocked, () => button(t('profile.challenge'), () => challenge(account), { look: 'primary' })),
    button(t(blocked ? 'block.undo' : 'block.button'), toggleBlock),
    button(t('report.button'), () => report(ui, t('profile.report'), { accountId: id }), { look: 'quiet' }),
  ];

  ui.attempt(readRatings);
  // A result reaches the history a moment after its game ends, which may be after this page is drawn.
  if (isOwn) player.news.listen(({ kind }) => kind === 'result' && reread().catch(() => {}), signal);
  else poll(reread, signal);
  show(
    () => html`<div class="narrow stack">
      <section class="card stack">
        <div><h1>${isolated(account.name)}</h1><small>${describeAccount(account)}</small></div>
        ${record(account)}
        <div class="buttons loose">
          ${isOwn ? settings(account, reread) : toOthers()}
          ${when(player.isStaff, () => html`<a class="button" href=${isOwn ? links.admin() : links.admin('accounts', id)}>${t(isOwn ? 'header.admin' : 'profile.moderate')}</a>`)}
        </div>
        ${ratingGraph(ratings)}
      </section>
      <section class="card"><h2>${t('profile.history')}</h2>${history.render((entry) => historyRow(entry, id), t('profile.noGames'), ({ match }) => match.id)}</section>
    </div>`,
  );
}

function describeAccount({ guest, bot, createTime, vacationEndTime }: Account): string {
  const since = t(guest ? 'profile.guestSince' : bot ? 'profile.botSince' : 'profile.playerSince', { day: day(t, createTime) });
  return dotted(since, vacationEndTime && t('profile.vacation', { day: day(t, vacationEndTime) }));
}

export function record({ rating, wins, losses, draws }: Account): unknown {
  if (!rating) return nothing;
  const number: [string, string][] = hasNumber(rating) ? [[t('profile.rating'), `${Math.round(rating.value)} ± ${Math.round(rating.deviation)}`]] : [];
  return facts([[t('profile.rank'), rankName(t, rankOf(rating))], ...number, [t('profile.wins'), wins], [t('profile.losses'), losses], [t('profile.draws'), draws]]);
}

function historyRow({ match, ratingBefore, ratingAfter }: HistoryEntry, accountId: string): unknown {
  const { id, result, annulled, finishTime, createTime } = match;
  const winner = result?.winner ?? 'COLOR_UNSPECIFIED';
  const outcome = annulled ? 'annulled' : winner === 'COLOR_UNSPECIFIED' ? undefined : match[side(winner)]?.id === accountId ? 'won' : 'lost';
  const change = annulled ? null : ratingBefore && ratingAfter && Math.round(ratingAfter.value - ratingBefore.value);
  return matchRow(
    ui,
    match,
    html`<div class="outcome">
        <b class=${outcome ?? nothing}>${dotted(outcome && t(`outcome.${outcome}`), result && shortResult(t, result))}</b>
        <small>${dotted(day(t, finishTime ?? createTime), change !== null && `${change < 0 ? '' : '+'}${change}`)}</small>
      </div>
      <a class="button" href=${links.match(id)}>${t('tab.review')}</a>`,
  );
}

async function challenge(opponent: Account): Promise<void> {
  const mode = catalogue.game.modes.find((candidate) => candidate.mode === 'MODE_ONLINE');
  if (!mode || !(await ui.logIn())) return;
  const options = new GameOptions(ui, { mode, chosen: { values: {} }, mayRate: () => !opponent.guest && !tengen.login?.account.guest });
  async function send(): Promise<void> {
    const answer = await tengen.createChallenge({ ...options.request(), autoHandicap: options.isAutomatic, opponentId: opponent.id });
    if (answer.challenge) player.offers.noteChallenge(answer.challenge, true);
  }
  await ui.dialogs.show(t('profile.offerGame'), (done) => form(() => send().then(done), [options.render(), submit(t('profile.sendChallenge'))]));
}
