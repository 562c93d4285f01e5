// The wall list. Before the first round it is the list of entries.
import type { Pairing, Standing, Tournament } from '@tengen/client';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { button, isolated, when } from '#elements/ui/widgets.js';
import { commas, dotted } from '#elements/words/words.js';
import { t } from '../language.js';
import { links } from '../links.js';
import { managePlayer } from './manage.js';
import type { Scene } from './scene.js';
import { describeOutcome, fullName, points, roundsUpTo, withdrawals } from './words.js';

const shortList = 100;

const signs = { won: '+', lost: '−', drew: '=', playing: '?', void: '×' };

type Figure = 'score' | 'wins' | 'sos' | 'sosos' | 'direct';

/** Gives what draws the card. */
export function standingsCard(scene: Scene): () => unknown {
  let isWhole = false;
  function card(): unknown {
    const { id, standings, round, mayDirect } = scene.tournament;
    return html`<section id="standings" class="card">
      <div class="heading">
        <h2 id="standings-title">${t(round ? 'tournament.standings' : 'tournament.players')}</h2>
        ${when(standings.length, () => html`<a class="button" href="${links.tournament(id)}?print">${t('tournament.print')}</a>`)}
      </div>
      ${standings.length > 0
        ? html`<div class="scroller" tabindex="0" role="group" aria-labelledby="standings-title">${wallList(scene, { isWhole, nameOf: (accountId) => nameWithDetails(scene, accountId), mayManage: mayDirect })}</div>`
        : html`<p class="muted">${t('tournament.noEntries')}</p>`}
      ${when(round, () => html`<small>${t('tournament.legend')}</small>`)}
      ${when(!isWhole && standings.length > shortList, () => button(t('tournament.showEveryone'), () => (isWhole = true)))}
    </section>`;
  }
  return () => guard([scene.tournament, isWhole], card);
}

function nameWithDetails(scene: Scene, accountId: string): unknown {
  const { name, details } = scene.entries.get(accountId) ?? {};
  const about = details && dotted(fullName(details) !== name && fullName(details), details.club, details.country);
  return [scene.nameOf(accountId), when(about, () => html`<small>${isolated(about)}</small>`)];
}

function figuresOf({ round, system, standings }: Tournament): Figure[] {
  const isScored = round > 0 && system !== 'SYSTEM_KNOCKOUT';
  const figures: Figure[] = isScored ? ['score', 'wins', 'sos', 'sosos'] : round > 0 ? ['wins'] : system === 'SYSTEM_MCMAHON' ? ['score'] : [];
  return standings.some(({ direct }) => direct) ? [...figures, 'direct'] : figures;
}

interface Layout {
  isWhole: boolean;
  nameOf: (accountId: string) => unknown;
  mayManage?: boolean;
  /** Whether each game shows the player's colour and the handicap. */
  isForPaper?: boolean;
}

export function wallList(scene: Scene, { isWhole, nameOf, mayManage, isForPaper }: Layout): unknown {
  const { standings, round: begun, finished } = scene.tournament;
  const rounds = roundsUpTo(begun);
  const [main, ...tieBreaks] = figuresOf(scene.tournament);
  const cell = roundCells(scene, isForPaper);

  function row([index, standing]: [number, Standing]): unknown {
    const { accountId, place } = standing;
    const { withdrawal = 'WITHDRAWAL_UNSPECIFIED', absentRounds = [] } = scene.entries.get(accountId) ?? {};
    const skipped = absentRounds.filter((round) => round > begun && !finished).map(String);
    const note = withdrawals[withdrawal]?.name ?? (skipped.length && t('tournament.skips', { count: skipped.length, rounds: commas(t, skipped) }));
    return html`<tr data-id=${accountId} class=${accountId === scene.me ? 'own' : nothing}>
      <td>${index + 1}</td>
      <th scope="row">${nameOf(accountId)}${when(note, () => html`<small>${note}</small>`)}</th>
      ${when(begun, () => html`<td>${place}</td>`)}
      ${when(main, () => html`<td class="wall-score">${points(standing[main])}</td>`)}
      ${rounds.map((round) => cell(accountId, round))}
      ${tieBreaks.map((figure) => html`<td>${points(standing[figure])}</td>`)}
      ${when(mayManage, () => html`<td>${button(t('tournament.manage'), () => managePlayer(scene, accountId), { look: 'quiet' })}</td>`)}
    </tr>`;
  }

  const headings = [
    '#',
    t('tournament.player'),
    ...(begun ? [t('tournament.place')] : []),
    ...(main ? [t(`tournament.figure.${main}`)] : []),
    ...rounds.map((round) => t('tournament.roundColumn', { round })),
    ...tieBreaks.map((figure) => t(`tournament.figure.${figure}`)),
  ];
  const lines = [...standings.entries()].filter(([index, { accountId }]) => isWhole || index < shortList || accountId === scene.me);
  return html`<table class="wall">
    <thead><tr>${headings.map((name) => html`<th scope="col">${name}</th>`)}${when(mayManage, () => html`<td></td>`)}</tr></thead>
    <tbody>${repeat(lines, ([, { accountId }]) => accountId, row)}</tbody>
  </table>`;
}

/** A round's cell is the opponent's line and the result, as in `4+` or by default `4+!`, and leads to the game. */
function roundCells(scene: Scene, isForPaper?: boolean): (accountId: string, round: number) => unknown {
  const { standings, pairings, system } = scene.tournament;
  const noGame = system === 'SYSTEM_KNOCKOUT' ? '·' : t('tournament.absent');
  const lines = new Map(standings.map(({ accountId }, index) => [accountId, index + 1]));
  const byes = new Set(scene.tournament.byes.map(({ accountId, round }) => `${round} ${accountId}`));
  const games = new Map<string, Pairing>();
  for (const game of pairings) for (const id of [game.blackId, game.whiteId]) games.set(`${game.round} ${id}`, game);

  return (accountId, round) => {
    const game = games.get(`${round} ${accountId}`);
    if (!game) return html`<td class="muted">${byes.has(`${round} ${accountId}`) ? t('tournament.bye') : noGame}</td>`;
    const opponent = game.blackId === accountId ? game.whiteId : game.blackId;
    const result = resultFor(accountId, game);
    const terms = isForPaper ? `/${game.blackId === accountId ? 'b' : 'w'}${game.handicap || scene.tournament.options.handicap}` : '';
    const text = `${lines.get(opponent)}${signs[result]}${game.byDefault ? '!' : terms}`;
    const link = scene.linkTo(game);
    const title = dotted(t(`tournament.cell.${result}`, { name: scene.entries.get(opponent)?.name ?? '' }), game.byDefault && describeOutcome(game));
    return html`<td class=${result === 'won' ? 'won' : nothing} title=${title}>${link ? html`<a href=${link}>${text}</a>` : text}</td>`;
  };
}

function resultFor(accountId: string, { outcome, blackId }: Pairing): keyof typeof signs {
  if (outcome === 'OUTCOME_UNSPECIFIED') return 'playing';
  if (outcome === 'OUTCOME_DRAW') return 'drew';
  if (outcome === 'OUTCOME_NO_RESULT') return 'void';
  return (outcome === 'OUTCOME_BLACK_WINS') === (blackId === accountId) ? 'won' : 'lost';
}
