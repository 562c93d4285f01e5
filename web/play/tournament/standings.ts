// The wall list. Before the first round it is the list of entries.
import type { Pairing, Standing, Tournament } from '@tengen/client';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { button, when } from '#elements/ui/widgets.js';
import { t } from '../language.js';
import { managePlayer } from './corrections.js';
import type { Scene } from './scene.js';
import { points, roundsUpTo, withdrawals } from './words.js';

const shortList = 100;

const signs = { won: '+', lost: '−', drew: '=', playing: '?', void: '×' };

type Figure = 'score' | 'sos' | 'sosos' | 'direct';

/** Gives what draws the card. */
export function standingsCard(scene: Scene): () => unknown {
  let isWhole = false;
  function card(): unknown {
    const { standings, round } = scene.tournament;
    return html`<section id="standings" class="card">
      <h2 id="standings-title">${t(round ? 'tournament.standings' : 'tournament.players')}</h2>
      ${standings.length > 0
        ? html`<div class="scroller" tabindex="0" role="group" aria-labelledby="standings-title">${wallList(scene, isWhole)}</div>`
        : html`<p class="muted">${t('tournament.noEntries')}</p>`}
      ${when(!isWhole && standings.length > shortList, () => button(t('tournament.showEveryone'), () => (isWhole = true)))}
    </section>`;
  }
  return () => guard([scene.tournament, isWhole], card);
}

function figuresOf({ round, system, standings }: Tournament): Figure[] {
  const isScored = round > 0 && system !== 'SYSTEM_KNOCKOUT';
  const figures: Figure[] = isScored ? ['score', 'sos', 'sosos'] : system === 'SYSTEM_MCMAHON' ? ['score'] : [];
  return standings.some(({ direct }) => direct) ? [...figures, 'direct'] : figures;
}

function wallList(scene: Scene, isWhole: boolean): unknown {
  const { standings, round: begun, mayDirect, finished } = scene.tournament;
  const rounds = roundsUpTo(begun);
  const figures = figuresOf(scene.tournament);
  const cell = roundCells(scene);
  const mayManage = mayDirect && !finished;

  function row([index, standing]: [number, Standing]): unknown {
    const { accountId, place } = standing;
    const out = withdrawals[scene.entries.get(accountId)?.withdrawal ?? 'WITHDRAWAL_UNSPECIFIED'];
    const isShared = begun > 0 && standings[index - 1]?.place === place;
    return html`<tr data-id=${accountId} class=${accountId === scene.me ? 'own' : nothing}>
      <td title=${isShared ? t('tournament.sharesPlace', { place }) : nothing}>${isShared ? `(${index + 1})` : index + 1}</td>
      <th scope="row">${scene.nameOf(accountId)}${out && html`<small>${out.name}</small>`}</th>
      ${figures.map((figure, i) => html`<td class=${i === 0 ? 'wall-score' : nothing}>${points(standing[figure])}</td>`)}
      ${rounds.map((round) => cell(accountId, round))}
      ${when(mayManage, () => html`<td>${button(t('tournament.manage'), () => managePlayer(scene, accountId), { look: 'quiet' })}</td>`)}
    </tr>`;
  }

  const headings = ['#', t('tournament.player'), ...figures.map((figure) => t(`tournament.figure.${figure}`)), ...rounds.map((round) => t('tournament.roundColumn', { round }))];
  const lines = [...standings.entries()].filter(([index, { accountId }]) => isWhole || index < shortList || accountId === scene.me);
  return html`<table class="wall">
    <thead><tr>${headings.map((name) => html`<th scope="col">${name}</th>`)}${when(mayManage, () => html`<td></td>`)}</tr></thead>
    <tbody>${repeat(lines, ([, { accountId }]) => accountId, row)}</tbody>
  </table>`;
}

/** A round's cell is the opponent's line and the result, as in `4+`, and leads to the game. */
function roundCells(scene: Scene): (accountId: string, round: number) => unknown {
  const { standings, pairings } = scene.tournament;
  const lines = new Map(standings.map(({ accountId }, index) => [accountId, index + 1]));
  const byes = new Set(scene.tournament.byes.map(({ accountId, round }) => `${round} ${accountId}`));
  const games = new Map<string, Pairing>();
  for (const game of pairings) for (const id of [game.blackId, game.whiteId]) games.set(`${game.round} ${id}`, game);

  return (accountId, round) => {
    const game = games.get(`${round} ${accountId}`);
    if (!game) return html`<td class="muted">${byes.has(`${round} ${accountId}`) ? t('tournament.bye') : '·'}</td>`;
    const opponent = game.blackId === accountId ? game.whiteId : game.blackId;
    const result = resultFor(accountId, game);
    const text = `${lines.get(opponent)}${signs[result]}`;
    const link = scene.linkTo(game);
    const title = t(`tournament.cell.${result}`, { name: scene.entries.get(opponent)?.name ?? '' });
    return html`<td class=${result === 'won' ? 'won' : nothing} title=${title}>${link ? html`<a href=${link}>${text}</a>` : text}</td>`;
  };
}

function resultFor(accountId: string, { outcome, blackId }: Pairing): keyof typeof signs {
  if (outcome === 'OUTCOME_UNSPECIFIED') return 'playing';
  if (outcome === 'OUTCOME_DRAW') return 'drew';
  if (outcome === 'OUTCOME_NO_RESULT') return 'void';
  return (outcome === 'OUTCOME_BLACK_WINS') === (blackId === accountId) ? 'won' : 'lost';
}
