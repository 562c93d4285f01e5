import type { GameRecord } from '@tengen/client';
import { html } from 'lit';
import { select } from '#elements/lobby/controls.js';
import { field } from '#elements/ui/forms.js';
import { button, facts, isolated, when } from '#elements/ui/widgets.js';
import { explain } from '#elements/words/errors.js';
import { t } from '../language.js';
import { go, links } from '../links.js';
import { tengen, ui } from '../ui.js';

const charsets = (
  [
    ['UTF-8', 'unicode'], ['GBK', 'simplified'], ['Big5', 'traditional'], ['Shift_JIS', 'japanese'], ['EUC-JP', 'japanese'], ['EUC-KR', 'korean'],
    ['Windows-1252', 'western'], ['Windows-1250', 'central'], ['Windows-1251', 'cyrillic'], ['KOI8-R', 'cyrillic'], ['Windows-874', 'thai'],
    ['UTF-16LE', 'unicode'], ['UTF-16BE', 'unicode'],
  ] as const
).map(([name, script]) => ({ value: name.toLowerCase(), name: `${t(`charset.${script}`)} (${name})` }));

/**
 * Starts the review of a file. After a warning or an error the file's reading is
 * shown first, so that trying charsets does not queue a review for each.
 */
export function uploadForm(signal: AbortSignal): () => unknown {
  let file: File | undefined;
  let charset = '';
  let needsConfirming = false;
  let latestRead = new AbortController();
  let reading: unknown;
  let problem = '';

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
    const start = async (): Promise<void> => go(links.review((await tengen.createReview(request, options)).review.id));
    reading = problem = '';
    ui.redraw();
    try {
      const [record] = (await tengen.parseRecords(request, options)).records;
      needsConfirming ||= record.warnings.length > 0;
      if (needsConfirming) reading = html`${describe(record)}<div class="buttons loose">${button(t('upload.start'), start, { look: 'primary' })}</div>`;
      else await start();
    } catch (error) {
      if (options.signal.aborted) return;
      needsConfirming = true;
      problem = explain(t, error);
    }
    ui.redraw();
  }

  const fields = (): unknown => html`
    ${field(t('upload.file'), html`<input type="file" accept=".sgf,.gib,.ngf,.ugf,.ugi" @change=${chooseFile}>`)}
    ${field(t('upload.charset'), select({ id: 'charset', label: t('upload.charset'), values: [{ value: '', name: t('charset.automatic') }, ...charsets], chosen: charset, choose: chooseCharset }))}
    <div id="reading" class="stack" role="status">${file && html`<p><b>${file.name}</b></p>`}${when(reading, () => reading)}</div>`;

  return () => html`<p>${t('upload.intro')}</p>
    ${tengen.login ? fields() : html`<div class="buttons loose">${button(t('upload.logIn'), () => ui.logIn(), { look: 'primary' })}</div>`}
    <p class="problem" role="alert" .textContent=${problem}></p>
    <small>${t('upload.kept')}</small>`;
}

function describe({ black, white, moves, warnings }: GameRecord): unknown {
  const asSentence = (warning: string): string =>
    t('upload.warning', { warning: warning[0].toUpperCase() + warning.slice(1).replace('(?charset= in the API)', 'in the menu').replace(/[.。]$/, '') });
  return [
    facts([[t('color.black'), isolated(black?.name || '?')], [t('color.white'), isolated(white?.name || '?')], [t('upload.moves'), moves.length]]),
    warnings.map((warning) => html`<p>${asSentence(warning)}</p>`),
  ];
}
