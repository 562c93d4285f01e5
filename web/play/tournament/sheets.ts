// The pages that are made to be printed and put on a wall.
import type { Pairing } from '@tengen/client';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { button, isolated, when } from '#elements/ui/widgets.js';
import { dotted, rankName, sentences } from '#elements/words/words.js';
import { t } from '../language.js';
import { links } from '../links.js';
import type { Scene } from './scene.js';
import { wallList } from './standings.js';
import { describeOutcome, describeState, fullName } from './words.js';

/** Gives what draws a round's pairing sheet, or with no round the wall list. */
export function sheet(scene: Scene, round: number): () => unknown {
  function page(): unknown {
    const { id, name, location } = scene.tournament;
    return html`<div class="wide stack tournaments sheet">
      <div class="buttons loose">${button(t('tournament.print'), () => print(), { look: 'primary' })}<a class="button" href=${links.tournament(id)}>${t('tournament.back')}</a></div>
      <h1>${isolated(name)}</h1>
      <p id="sheet-title">
        ${round ? dotted(t('tournament.pairings'), t('tournament.round', { round })) : dotted(t('tournament.standings'), describeState(scene.tournament))}
        ${when(location, () => [' · ', isolated(location)])}
      </p>
      <div class="scroller" tabindex="0" role="group" aria-labelledby="sheet-title">${round ? pairingTable(scene, round) : wallList(scene, { isWhole: true, isForPaper: true, nameOf: (playerId) => nameOf(scene, playerId) })}</div>
      ${when(!round && scene.tournament.round, () => html`<small>${sentences(t, t('tournament.legend'), t('tournament.paperLegend'))}</small>`)}
    </div>`;
  }
  return () => guard([scene.tournament], page);
}

/** A director's sheet has the real names. */
function nameOf({ entries }: Scene, accountId: string): unknown {
  const { name = '', rank = '', details } = entries.get(accountId) ?? {};
  return html`${isolated((details && fullName(details)) || name)} <span class="muted">${rankName(t, rank)} ${isolated(details?.club)}</span>`;
}

function pairingTable(scene: Scene, round: number): unknown {
  const { games, byes, absent } = scene.round(round);
  const row = (game: Pairing): unknown => html`<tr>
    <th scope="row">${game.board}</th>
    <td>${nameOf(scene, game.blackId)}</td>
    <td>${nameOf(scene, game.whiteId)}</td>
    <td>${game.handicap || scene.tournament.options.handicap || ''}</td>
    <td>${game.komi}</td>
    <td>${when(game.outcome !== 'OUTCOME_UNSPECIFIED', () => describeOutcome(game))}</td>
  </tr>`;
  const idle = (accountId: string, why: string): unknown => html`<tr><td></td><td>${nameOf(scene, accountId)}</td><td colspan="4" class="muted">${why}</td></tr>`;
  const headings = [t('tournament.boardColumn'), t('color.black'), t('color.white'), t('tournament.handicap'), t('field.komi'), t('tournament.result')];
  return html`<table class="pairing-sheet">
    <thead><tr>${headings.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${games.map(row)}${byes.map(({ accountId }) => idle(accountId, t('tournament.bye')))}${absent.map((accountId) => idle(accountId, t('tournament.absent')))}</tbody>
  </table>`;
}
