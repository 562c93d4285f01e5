import { TengenError, type Position } from '@tengen/client';
import { html } from 'lit';
import { marked } from '#elements/board/marks.js';
import type { View } from '#elements/board/view.js';
import type { TengenEvent } from '#elements/events.js';
import { keep, recall } from '#elements/server/storage.js';
import { sound } from '#elements/ui/sounds.js';
import { button, when } from '#elements/ui/widgets.js';
import { sentences } from '#elements/words/words.js';
import { setTitle } from '../attention.js';
import { t } from '../language.js';
import { links } from '../links.js';
import type { Visit } from '../router.js';
import { starterSet } from '../study/problems.js';
import { tengen, ui } from '../ui.js';
import { steps, type Step } from './steps.js';

/** What a step's answer has put on the board besides stones. */
type Shown = Partial<Pick<View, 'marks' | 'dead' | 'ownership' | 'lastMove'>>;

const blackToPlay = (rows: string[]): Position => ({ board: { rows }, toMove: 'COLOR_BLACK', koPoint: '' });

const key = 'tengen.lesson';

const stepAt = (index: number, position: Position): typeof progress => ({ index, solved: false, position, shown: {}, feedback: '' });

/** This browser keeps the step, and the position that each step so far began with, for a reload and for Back. */
const starts = (recall<Position[]>(key) ?? [blackToPlay(steps[0].rows ?? [])]).slice(0, steps.length);

let progress: { index: number; solved: boolean; position: Position; shown: Shown; feedback: string } = stepAt(starts.length - 1, starts[starts.length - 1]);

export async function lessonPage({ signal, show }: Visit): Promise<void> {
  setTitle(t('lesson.title'));
  show(() => {
    const { index, solved, position, shown, feedback } = progress;
    const { topic, id } = steps[index];
    const onward =
      solved && index === steps.length - 1
        ? [html`<a class="button primary" href=${links.problems(starterSet)}>${t('lesson.problems')}</a>`, button(t('lesson.firstGame'), playFirstGame), button(t('lesson.again'), () => begin(0))]
        : button(t('lesson.next'), () => begin(index + 1), { look: 'primary', off: !solved });
    return html`<div class="match lesson">
      <tengen-board .rows=${position.board.rows} .koPoint=${position.koPoint} .lastMove=${shown.lastMove} .marks=${shown.marks} .dead=${shown.dead} .ownership=${shown.ownership}
        @tengen-pick=${({ detail }: TengenEvent<'tengen-pick'>) => ui.attempt(() => pick(detail.point, signal))}></tengen-board>
      <div class="side">
        <section class="card stack">
          <div class="head"><h1 id="status">${t(`topic.${topic}`)}</h1><small>${t('lesson.step', { step: index + 1, last: steps.length })}</small></div>
          <p id="lesson" role="status">${when(!solved, () => html`<span>${t(`ask.${id}`)}</span>`)}${when(feedback, () => html`<span class=${solved ? 'prompt' : 'prompt warning'}>${feedback}</span>`)}</p>
          <div class="buttons">${button(t('login.back'), () => begin(index - 1), { off: index === 0 })}${onward}</div>
        </section>
      </div>
    </div>`;
  });
}

function begin(index: number): void {
  const { rows } = steps[index];
  starts[index] ??= rows ? blackToPlay(rows) : progress.position;
  starts.length = index + 1;
  keep(key, starts);
  progress = stepAt(index, starts[index]);
  document.querySelector('tengen-board')?.focus({ preventScroll: true });
}

async function pick(point: string, signal: AbortSignal): Promise<void> {
  const { index, solved, position } = progress;
  const step = steps[index];
  if (solved) return;
  if (step.id !== 'stones' && !step.answers.includes(point)) {
    // The second miss shows the answer.
    progress.shown = progress.feedback ? { marks: marked('hint', [step.answers[0]]) } : {};
    progress.feedback = sentences(t, t('lesson.notThere'), t(`nudge.${step.id}`));
    return;
  }
  const { remark, ...outcome } = await ask(step, position, point, signal);
  if (progress.index === index) Object.assign(progress, outcome, { solved: true, feedback: sentences(t, remark, t(`done.${step.id}`)) });
}

/** Asks the server what a step's answer does. */
async function ask({ expects }: Step, position: Position, point: string, signal: AbortSignal): Promise<{ position?: Position; shown: Shown; remark?: string }> {
  if (expects === 'count') {
    const { deadStones, score } = await tengen.count({ board: position.board, deadStones: [point], terms: { rules: 'RULES_CHINESE' } }, { signal });
    return { shown: { dead: deadStones, ownership: score.ownership }, remark: t('lesson.score', { black: score.black.total, white: score.white.total }) };
  }
  try {
    const answer = await tengen.play({ position, point }, { signal });
    sound('stone');
    return { position: answer.position, shown: { lastMove: point } };
  } catch (error) {
    if (expects === 'refusal' && error instanceof TengenError && ['KO', 'SUICIDE'].includes(error.reason)) return { shown: { marks: marked('ring', [point]) } };
    throw error;
  }
}

async function playFirstGame(): Promise<void> {
  if (await ui.logIn()) ui.open((await tengen.createMatch({ mode: 'MODE_SOLO', boardSize: 9, cpuLevel: 'CPU_LEVEL_EASY' })).match.id);
}
