// What the catalogue says of the game.
import { html } from 'lit';
import '../board/element.js';
import type { Ui } from '../ui/ui.js';
import { facts } from '../ui/widgets.js';

const ornament = ['.........', '...OX....', '..O.OX.X.', '...OX....', '..OOX.X..', '.OXXOX...', '.OX.OOX..', '..X..OX..', '.........'];

const difficulties = { DIFFICULTY_UNSPECIFIED: 'medium', DIFFICULTY_EASY: 'easy', DIFFICULTY_MEDIUM: 'medium', DIFFICULTY_HARD: 'hard' } as const;

export function introduction({ t, catalogue: { game } }: Ui): unknown {
  return html`<div class="introduction" part="introduction">
    <h2 class="title">${game.name}</h2>
    <p class="lead">${game.description}</p>
    <div class="figures">
      ${facts([
        [t('about.players'), [...new Set([game.minPlayers, game.maxPlayers])].join('–')],
        [t('about.difficulty'), t(`difficulty.${difficulties[game.difficulty]}`)],
        [t('about.duration'), t('about.minutes', { least: game.minMinutes, most: game.maxMinutes })],
      ])}
      <ul class="tags" aria-label=${t('about.tags')}>${game.tags.map((tag) => html`<li class="tag">${tag}</li>`)}</ul>
    </div>
    <div class="more"><slot></slot></div>
    <tengen-board readonly bare aria-hidden="true" .rows=${ornament}></tengen-board>
  </div>`;
}

export function rules({ t, catalogue: { game } }: Ui): unknown {
  return html`<div class="rules" part="rules">
    <h2>${t('about.howToPlay')}</h2>
    <div>${game.rules.split(/\n\s*\n/).map((paragraph) => html`<p>${paragraph}</p>`)}</div>
  </div>`;
}
