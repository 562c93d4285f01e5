import type { GameRecord, Rules } from '@tengen/client';
import { html } from 'lit';
import { select } from '#elements/lobby/controls.js';
import { field, form, menu } from '#elements/ui/forms.js';
import { facts, isolated, when } from '#elements/ui/widgets.js';
import { explain, withoutApiHint } from '#elements/words/errors.js';
import { t } from '../language.js';
import { go, links } from '../links.js';
import { catalogue, tengen, ui } from '../ui.js';
import { charsets, recordFiles } from './file-form.js';
import { logInButton } from './sections.js';

/**
 * Starts the review of a file. After a warning or an error, for a collection, or if the file
 * has no komi, its reading is shown first, so that trying charsets does not queue a review for each.
 */
export function uploadForm(signal: AbortSignal): () => unknown {
  let file: File | undefined;
  let charset = '';
  let needsConfirming = false;
  let latestRead = new AbortController();
  let records: GameRecord[] = [];
  let problem = '';
  const chosenTerms: Record<string, string> = {};

  function chooseFile(event: Event): void {
    const input = event.target as HTMLInputElement;
    const chosen = input.files?.[0] ?? file;
    if (file && chosen?.name !== file.name) charset = '';
    file = chosen;
    needsConfirming = false;
    // An input that still held the file would not report it again once it is mended.
    input.value = '';
    read();
  }

  function chooseCharset(value: string): void {
    charset = value;
    read();
  }

  async function read(): Promise<void> {
    if (!file) return;
    latestRead.abort();
    latestRead = new AbortController();
    const request = { file, charset };
    const options = { signal: AbortSignal.any([signal, latestRead.signal]) };
    records = [];
    problem = '';
    ui.redraw();
    try {
      const parsed = await tengen.parseRecords(request, options);
      const [first, second] = parsed.records;
      needsConfirming ||= first.warnings.length > 0 || second !== undefined || (first.moves.length > 0 && lacksKomi(first));
      if (needsConfirming) records = parsed.records;
      else await start(chosenTerms, options.signal);
    } catch (error) {
      if (options.signal.aborted) return;
      needsConfirming = true;
      problem = explain(t, error);
    }
    ui.redraw();
  }

  async function start({ game, komi, rules }: Record<string, string | undefined>, until = signal): Promise<void> {
    if (!file) return;
    const request = { file, charset, game: Number(game ?? 1), komi: komi ? Number(komi) : undefined, rules: (rules || undefined) as Rules | undefined };
    go(links.study({ reviewId: (await tengen.createReview(request, { signal: until })).review.id }));
  }

  function confirmation(): unknown {
    const [first] = records;
    const games = records.map(({ number, black, white }) => ({ value: String(number), name: `${number}. ${black?.name || '?'} – ${white?.name || '?'}` }));
    return form((values) => start({ ...chosenTerms, ...values }), [
      describe(first),
      records.length > 1 ? field(t('page.match'), menu('game', games)) : html`<input type="hidden" name="game" value=${first.number}>`,
      html`<button class="primary">${t('upload.start')}</button>`,
    ]);
  }

  const fields = (): unknown => html`
    ${field(t('upload.file'), html`<input type="file" accept=${recordFiles} @change=${chooseFile}>`)}
    ${field(t('upload.charset'), select({ id: 'charset', label: t('upload.charset'), values: charsets, chosen: charset, choose: chooseCharset }))}
    <div class="entry" @input=${({ target }: { target: HTMLInputElement }) => (chosenTerms[target.name] = target.value)}>
      ${field(t('field.komi'), html`<input type="number" name="komi" step="0.5" placeholder=${t('upload.asInFile')}>`)}
      ${field(catalogue.option('rules')?.name ?? '', menu('rules', [{ value: '', name: t('upload.asInFile') }, ...catalogue.game.ruleSets.map(({ rules, name }) => ({ value: rules, name }))]))}
    </div>
    <div id="reading" class="stack" role="status">${file && html`<p><b>${isolated(file.name)}</b></p>`}${when(records.length, confirmation)}</div>`;

  return () => html`<p>${t('upload.intro')}</p>
    ${tengen.login ? fields() : logInButton(t('upload.logIn'))}
    <p class="problem" role="alert" .textContent=${problem}></p>
    <small>${t('upload.kept')}</small>`;
}

/** Some servers write a komi of 0 for every game. */
const lacksKomi = ({ komi, handicap }: GameRecord): boolean => komi === 0 && handicap === 0;

function describe(record: GameRecord): unknown {
  const { black, white, moves, komi, warnings } = record;
  const asSentence = (warning: string): string =>
    t('upload.warning', { warning: warning[0].toUpperCase() + withoutApiHint(warning).slice(1).replace(/[.。]$/, '') });
  return [
    facts([[t('color.black'), isolated(black?.name || '?')], [t('color.white'), isolated(white?.name || '?')], [t('upload.moves'), moves.length], [t('field.komi'), komi]]),
    when(lacksKomi(record), () => html`<p class="prompt warning">${t('upload.noKomi')}</p>`),
    warnings.map((warning) => html`<p>${asSentence(warning)}</p>`),
  ];
}
