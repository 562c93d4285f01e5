import { html } from 'lit';
import { field, form, menu } from '#elements/ui/forms.js';
import { withoutApiHint } from '#elements/words/errors.js';
import { t } from '../language.js';
import { go } from '../links.js';
import { ui } from '../ui.js';

export const recordFiles = '.sgf,.gib,.ngf,.ugf,.ugi';

const named = (
  [
    ['UTF-8', 'unicode'], ['GBK', 'simplified'], ['Big5', 'traditional'], ['Shift_JIS', 'japanese'], ['EUC-JP', 'japanese'], ['EUC-KR', 'korean'],
    ['Windows-1252', 'western'], ['Windows-1250', 'central'], ['Windows-1251', 'cyrillic'], ['KOI8-R', 'cyrillic'], ['Windows-874', 'thai'],
    ['UTF-16LE', 'unicode'], ['UTF-16BE', 'unicode'],
  ] as const
).map(([name, script]) => ({ value: name.toLowerCase(), name: `${t(`charset.${script}`)} (${name})` }));

export const charsets = [{ value: '', name: t('charset.automatic') }, ...named];

interface Made {
  /** Where it is shown. */
  address: string;
  warnings: string[];
}

/** A form that makes something of a file and goes to it, once the uploader has seen what was assumed or left out. */
export function fileForm(words: { file: string; accept: string; action: string }, make: (request: { file: File; title: string; charset: string }) => Promise<Made>): unknown {
  async function send({ title, charset }: Record<string, string>, data: FormData): Promise<void> {
    const { address, warnings } = await make({ file: data.get('file') as File, title, charset });
    if (warnings.length > 0) {
      await ui.dialogs.show(t('file.warnings'), (done) => [warnings.map((warning) => html`<p>${withoutApiHint(warning)}</p>`), html`<button class="primary" @click=${done}>${t('common.open')}</button>`]);
    }
    go(address);
  }
  return form(send, [
    field(words.file, html`<input type="file" name="file" required accept=${words.accept}>`),
    field(t('share.title'), html`<input name="title" autocomplete="off">`),
    field(t('upload.charset'), menu('charset', charsets)),
    html`<button>${words.action}</button>`,
  ]);
}
