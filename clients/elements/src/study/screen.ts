import { html } from 'lit';
import { side } from '../server/needs.js';
import { report } from '../ui/reports.js';
import { Tabs } from '../ui/tabs.js';
import { button, disc, download, isolated, playerName, when } from '../ui/widgets.js';
import { describeHandicap } from '../words/terms.js';
import { dotted } from '../words/words.js';
import { Engine } from './engine.js';
import { goban } from './goban.js';
import { useArrowKeys } from './keys.js';
import { navigation } from './navigation.js';
import { Notes } from './notes.js';
import type { Reviewing } from './review.js';
import { sharing } from './sharing.js';
import type { Study } from './study.js';

/** Sets up the parts of a study's screen, and returns what draws them. */
export function screen(study: Study, reviewing: Reviewing, element: HTMLElement): () => unknown {
  const { ui, t } = study;
  const tabs = new Tabs(ui, ['review', 'engine', 'notes', 'share'], study.board ? 'notes' : 'review');
  const engine = new Engine(study, () => tabs.selected === 'engine');
  const notes = new Notes(study, () => tabs.selected === 'notes');
  const panels = { review: () => reviewing.render(), engine: () => engine.render(), notes: () => notes.render(), share: () => sharing(study) };
  useArrowKeys(study, element);
  return () => html`<div class="match finished study">
    ${seats(study)}
    ${goban(study, tabs.selected === 'engine' ? engine.overlay() : tabs.selected === 'review' ? reviewing.overlay() : {}, notes)}
    <div class="side">${navigation(study, reviewing.lead())}${tabs.render((name) => when(name === tabs.selected, panels[name]))}</div>
    <div class="about" part="about">
      <p class="terms" part="terms">${when(study.board?.title, () => html`<b>${isolated(study.board?.title)}</b> · `)}${terms(study)}</p>
      ${button(t('common.downloadSgf'), () => save(study), { look: 'quiet' })}
      ${when(study.board && !study.board.you.owner, () => button(t('report.button'), () => report(ui, t('study.report'), study.subject), { look: 'quiet' }))}
    </div>
  </div>`;
}

function seats({ game, tree, node, ui, t }: Study): unknown {
  const { prisoners } = tree.positionAt(node);
  const seat = (color: 'black' | 'white'): unknown => html`<div class="card seat ${color} ${side(node.toMove) === color ? 'next' : ''}" part="card seat ${color}">
    <div class="who">${disc(t, color)}${playerName(ui, { id: '', name: game[color]?.name || t(`color.${color}`), rank: game[color]?.rank })}</div>
    <small>${dotted(t('seat.captures', { count: prisoners[color] }), side(node.toMove) === color && t('study.next'))}</small>
  </div>`;
  return html`<div class="seats">${seat('black')}${seat('white')}</div>`;
}

function terms({ game: { boardSize, rules, komi, handicap, result, date }, ui, t }: Study): unknown {
  const fromFile = dotted(result, date);
  return [dotted(`${boardSize}×${boardSize}`, ui.catalogue.ruleSet(rules)?.name, t('terms.komi', { komi }), describeHandicap(t, handicap)), fromFile && [' · ', isolated(fromFile)]];
}

async function save({ subject: { boardId, reviewId, matchId, inviteCode }, tengen }: Study): Promise<void> {
  const id = boardId ?? reviewId ?? matchId ?? '';
  download(await (boardId ? tengen.exportBoardSgf : reviewId ? tengen.exportReviewSgf : tengen.exportSgf)({ id, inviteCode }), `tengen-${id.slice(0, 12)}.sgf`);
}
