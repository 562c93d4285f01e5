/** @import { GameRecord } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { logIn } from '../account/login.js';
import { showProblem } from '../notices.js';
import { go, links } from '../router.js';
import { tengen } from '../server.js';
import { button, facts, field, menu } from '../widgets.js';

const charsets = [
  { value: '', name: 'Automatic' },
  { value: 'utf-8', name: 'Unicode (UTF-8)' },
  { value: 'gbk', name: 'Chinese, simplified (GBK)' },
  { value: 'big5', name: 'Chinese, traditional (Big5)' },
  { value: 'shift_jis', name: 'Japanese (Shift_JIS)' },
  { value: 'euc-jp', name: 'Japanese (EUC-JP)' },
  { value: 'euc-kr', name: 'Korean (EUC-KR)' },
  { value: 'windows-1252', name: 'Western European (Windows-1252)' },
  { value: 'windows-1250', name: 'Central European (Windows-1250)' },
  { value: 'windows-1251', name: 'Cyrillic (Windows-1251)' },
  { value: 'koi8-r', name: 'Cyrillic (KOI8-R)' },
  { value: 'windows-874', name: 'Thai (Windows-874)' },
  { value: 'utf-16le', name: 'Unicode (UTF-16LE)' },
  { value: 'utf-16be', name: 'Unicode (UTF-16BE)' },
];

/**
 * Starts the review of a file. After a warning or an error the file's reading is
 * shown first, so that trying charsets does not queue a review for each.
 * @param {AbortSignal} signal
 */
export function uploadForm(signal) {
  const input = h('input', { type: 'file', accept: '.sgf,.gib,.ngf,.ugf,.ugi', onchange: chooseFile });
  const charsetMenu = menu('charset', charsets);
  const reading = h('div', { id: 'reading', class: 'stack', role: 'status' });
  const problem = h('p', { class: 'problem', role: 'alert' });
  /** @type {File | undefined} */
  let file;
  let needsConfirming = false;
  let latestRead = new AbortController();
  charsetMenu.addEventListener('change', read);

  function chooseFile() {
    const chosen = input.files?.[0] ?? file;
    if (file && chosen?.name !== file.name) charsetMenu.value = '';
    file = chosen;
    needsConfirming = false;
    // An input that still held the file would not report it again once it is mended.
    input.value = '';
    return read();
  }

  async function read() {
    if (!file) return;
    latestRead.abort();
    latestRead = new AbortController();
    const request = { file, charset: charsetMenu.value };
    const options = { signal: AbortSignal.any([signal, latestRead.signal]) };
    const start = async () => go(links.review((await tengen.createReview(request, options)).review.id));
    const fileName = h('p', {}, h('b', {}, file.name));
    problem.textContent = '';
    fill(reading, fileName);
    try {
      const [record] = (await tengen.parseRecords(request, options)).records;
      needsConfirming ||= record.warnings.length > 0;
      if (needsConfirming) fill(reading, fileName, describe(record), h('div', { class: 'buttons loose' }, button('Review this game', start, { class: 'primary' })));
      else await start();
    } catch (error) {
      if (options.signal.aborted) return;
      needsConfirming = true;
      showProblem(problem, error);
    }
  }

  return [
    h('p', {}, 'Upload a game from any server or program. The CPU shows who was ahead, what each move lost, and a better line.'),
    ...(tengen.login
      ? [field('An SGF, GIB, NGF or UGF file of up to 256 KiB', input), field('Charset', charsetMenu), reading]
      : [h('div', { class: 'buttons loose' }, button('Log in to upload a game', logIn, { class: 'primary' }))]),
    problem,
    h('small', {}, 'Anyone with the link to a review can read it. It is kept for 7 days.'),
  ];
}

/** @param {GameRecord} record */
const describe = ({ black, white, moves, warnings }) => [
  facts({ Black: h('bdi', {}, black?.name || '?'), White: h('bdi', {}, white?.name || '?'), Moves: moves.length }),
  ...warnings.map((warning) => h('p', {}, `${warning[0].toUpperCase()}${warning.slice(1).replace('(?charset= in the API)', 'in the menu')}.`)),
];
