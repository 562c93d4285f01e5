import type { Problem, ProblemSet } from '@tengen/client';
import { html } from 'lit';
import { PagedList } from '#elements/ui/paged.js';
import { isolated } from '#elements/ui/widgets.js';
import { day, dotted } from '#elements/words/words.js';
import { setTitle } from '../attention.js';
import { t } from '../language.js';
import { links } from '../links.js';
import type { Visit } from '../router.js';
import { tengen, ui } from '../ui.js';
import { fileForm } from './file-form.js';
import { ownMistakes } from './mistakes.js';
import { logInButton, showSection } from './sections.js';
import { aboutSet } from './set.js';
import { Solver } from './solver.js';

export const starterSet = 'starter';

export async function problemsPage(visit: Visit): Promise<void> {
  const { id, query, signal, show } = visit;
  if (!id) return listPage(visit);
  const set = id === ownMistakes ? null : (await tengen.getProblemSet({ id }, { signal })).problemSet;
  const problems = set?.problems ?? (await mistakesToTry(query.get('review'), signal));
  const title = set ? set.title || t('problems.untitled') : t('mistakes.title');
  setTitle(title);
  if (problems.length === 0) return showSection(visit, 'problems', () => html`<p class="card">${t('mistakes.noneDue')}</p>`);
  const solver = new Solver(problems, signal);
  const about = set && aboutSet(set, signal);
  show(() => solver.render(title, about?.()));
}

/** Those of one review, or else all that are due. */
async function mistakesToTry(reviewId: string | null, signal: AbortSignal): Promise<Problem[]> {
  const found: Problem[] = [];
  let pageToken = '';
  do {
    const page = await tengen.listOwnMistakes({ due: !reviewId, pageSize: 100, pageToken }, { signal });
    found.push(...page.problems);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return reviewId ? found.filter(({ mistake }) => mistake?.reviewId === reviewId).sort((a, b) => (a.mistake?.moveNumber ?? 0) - (b.mistake?.moveNumber ?? 0)) : found;
}

function listPage(visit: Visit): void {
  const { signal } = visit;
  const sets = tengen.login && new PagedList(ui, (pageToken) => tengen.listOwnProblemSets({ pageToken }, { signal }).then(({ problemSets, nextPageToken }) => ({ items: problemSets, nextPageToken })));
  const way = (title: string, text: string, id: string): unknown =>
    html`<li><div class="grow"><b>${title}</b><small>${text}</small></div><a class="button primary" data-id=${id} href=${links.problems(id)}>${t('problems.solve')}</a></li>`;
  showSection(
    visit,
    'problems',
    () => html`<section class="card"><ul class="rows">
        ${way(t('problems.starter'), t('problems.starterText'), starterSet)}${sets && way(t('mistakes.title'), t('mistakes.text'), ownMistakes)}
      </ul></section>
      <section class="card stack" id="sets">
        <h2>${t('problems.own')}</h2>
        <p>${t('problems.intro')}</p>
        ${sets ? [sets.render(row, t('problems.none'), ({ id }) => id), uploadForm()] : logInButton(t('login.logIn'))}
      </section>`,
  );
}

function row({ id, title, problemCount, createTime }: ProblemSet): unknown {
  return html`<li>
    <div class="grow"><b>${title ? isolated(title) : t('problems.untitled')}</b><small>${dotted(t('problems.count', { count: problemCount }), createTime && day(t, createTime))}</small></div>
    <a class="button" href=${links.problems(id)}>${t('common.open')}</a>
  </li>`;
}

function uploadForm(): unknown {
  return fileForm({ file: t('problems.file'), accept: '.sgf', action: t('problems.create') }, async (request) => {
    const { problemSet, warnings } = await tengen.createProblemSet(request);
    return { address: links.problems(problemSet.id), warnings };
  });
}
