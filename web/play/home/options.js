// The options of a new game, for the lobby and for a challenge. They and their limits come from the catalogue.
/** @import { CreateMatchRequest, GameMode, GameOption, Position } from '@tengen/client' */
import { fill, h } from '../../dom.js';
import { createBoard } from '../board/board.js';
import { boardLimits, game } from '../catalogue.js';
import { attempt } from '../notices.js';
import { tengen } from '../server.js';
import { button, checkbox, field, menu } from '../widgets.js';
import { describeTime, word } from '../words.js';

/**
 * What the player has chosen so far.
 * @typedef {{ values: Record<string, string | undefined>, position?: Position }} Choices
 */

const folded = ['koRule'];
const mostSegments = 3;
const cpuOptions = ['cpuLevel', 'cpuRank', 'cpuFollows'];

/**
 * @param {GameMode} mode
 * @param {Choices} chosen It is kept up to date.
 * @param {boolean} mayRate Whether both players have, or will have, ratings.
 */
export function gameOptions(mode, chosen, mayRate) {
  const { values } = chosen;
  // The CPU's options stand together. Online, they are asked for if the host gives it the seat.
  const forCpu = mode.mode === 'MODE_ONLINE' ? [] : game().options.filter(({ id }) => cpuOptions.includes(id));
  const options = game().options.flatMap((option) => (option.id === 'cpuLevel' ? forCpu : cpuOptions.includes(option.id) ? [] : option));
  /** @param {string} id */
  const usual = (id) => mode.defaults[id] ?? options.find((option) => option.id === id)?.defaultValue;
  /** @param {string} id */
  const valueOf = (id) => values[id] ?? usual(id) ?? '';
  const controls = new Map(options.map((option) => [option.id, control(option)]));
  const clockName = `clock.${mode.mode}`;
  const presets = game().timeControls.filter(({ timeControl }) => describeTime(timeControl) !== describeTime(mode.timeControl));
  const clocks = [{ value: '', name: describeTime(mode.timeControl) }, ...presets.map(({ id, description }) => ({ value: id, name: description }))];
  const rated = checkbox('Rated', { name: 'rated', checked: values.rated !== undefined });
  const automatic = checkbox('Handicap by rating', { name: 'autoHandicap', checked: values.autoHandicap !== undefined });
  const komi = h('input', { type: 'number', name: 'komi', step: 0.5, value: values.komi, placeholder: 'As the rules say' });
  const komiField = field('Komi', komi);
  /**
   * The rank that the CPU has reached by following the player, or '' if none is known. It is asked for when first needed.
   * @type {string | undefined}
   */
  let followedRank;
  const start = h('div', { class: 'entry start-position' });
  /** @param {boolean} isFolded */
  const some = (isFolded) => options.filter(({ id }) => folded.includes(id) === isFolded).map(({ id }) => controls.get(id));
  const element = h(
    'div',
    { class: 'options', oninput: note },
    some(false),
    field('Clock', menu(clockName, clocks, values[clockName])),
    rated,
    automatic,
    h(
      'details',
      { open: Boolean(chosen.position ?? values.komi) || folded.some((id) => valueOf(id) !== usual(id)) },
      h('summary', {}, 'More options'),
      h('div', { class: 'options' }, some(true), komiField, h('div', { class: 'field' }, h('span', {}, 'Start from'), start)),
    ),
  );

  /** @param {{ target: HTMLInputElement }} event */
  function note({ target: { name, value, type, checked } }) {
    if (type === 'file') return;
    values[name] = (type === 'checkbox' && !checked) || value === '' ? undefined : value;
    if (name === 'cpuLevel') values.cpuRank = undefined;
    draw();
  }

  /** @param {Position} [position] */
  function startFrom(position) {
    chosen.position = position;
    draw();
  }

  /**
   * Whether an option means anything, given the others.
   * @param {string} id
   */
  function applies(id) {
    if (chosen.position && ['boardSize', 'handicap', 'freeHandicap', 'rated', 'autoHandicap'].includes(id)) return false;
    if (id === 'cpuLevel') return valueOf('cpuFollows') !== 'true';
    if (id === 'autoHandicap') return mayRate;
    if (isAutomatic() && ['color', 'handicap', 'freeHandicap', 'komi'].includes(id)) return false;
    if (id === 'rated') return mayRate && Boolean(boardLimits(Number(valueOf('boardSize')))?.ratable);
    return id !== 'freeHandicap' || Number(valueOf('handicap')) > 1;
  }

  /**
   * Whether the two ratings are to set the colours, the handicap and komi.
   * @returns {boolean}
   */
  function isAutomatic() {
    return applies('autoHandicap') && values.autoHandicap !== undefined;
  }

  async function askFollowedRank() {
    followedRank = '';
    followedRank = (await tengen.getOwnAccount({})).cpuRank;
    draw();
  }

  function draw() {
    if (followedRank === undefined && tengen.login && controls.has('cpuFollows') && !applies('cpuLevel')) attempt(askFollowedRank);
    const limits = boardLimits(Number(valueOf('boardSize')));
    const handicap = Math.min(Number(valueOf('handicap')), limits?.maxFreeHandicap ?? Infinity);
    const needsFree = handicap > (limits?.maxHandicap ?? Infinity);
    values.handicap = String(handicap);
    if (needsFree) values.freeHandicap = 'true';
    for (const [id, shown] of controls) {
      shown.hidden = !applies(id);
      for (const input of shown.querySelectorAll('input')) {
        input.checked = input.value === valueOf(id) && !(id === 'cpuLevel' && values.cpuRank);
        input.disabled = id === 'freeHandicap' && needsFree && !input.checked;
      }
      for (const select of shown.querySelectorAll('select')) {
        select.value = [...select.options].some(({ value }) => value === valueOf(id)) ? valueOf(id) : '';
        if (id === 'handicap') for (const choice of select.options) choice.disabled = Number(choice.value) > (limits?.maxFreeHandicap ?? Infinity);
        if (id === 'cpuRank') select.options[0].text = applies('cpuLevel') ? 'As the level says' : `Where I left off${followedRank ? `: ${followedRank}` : ''}`;
      }
    }
    rated.hidden = !applies('rated');
    automatic.hidden = !applies('autoHandicap');
    komiField.hidden = !applies('komi');
    fill(start, chosen.position ? [preview(chosen.position), button('Remove', () => startFrom())] : sgfPicker(startFrom));
  }
  draw();

  return {
    element,
    isAutomatic,
    /** @returns {Omit<CreateMatchRequest, 'mode' | 'requestId'>} */
    request: () => ({
      ...Object.fromEntries(options.filter(({ id }) => applies(id)).map(({ id }) => [id, valueOf(id)])),
      timeControl: presets.find(({ id }) => id === values[clockName])?.timeControl ?? mode.timeControl,
      rated: applies('rated') && values.rated !== undefined,
      komi: applies('komi') && values.komi ? Number(values.komi) : undefined,
      startPosition: chosen.position,
    }),
    /** The names of the choices that have been made, but that quick match does not take. */
    beyondQuickMatch: () =>
      [
        ...options.filter(({ id, quickMatch }) => !quickMatch && applies(id) && valueOf(id) !== usual(id)).map(({ name }) => name),
        applies('komi') && values.komi !== undefined && 'Komi',
        chosen.position && 'Starting position',
      ].filter((name) => typeof name === 'string'),
  };
}

/** @param {GameOption} option */
function control({ id, name, values, description }) {
  if (values.length <= mostSegments) return segments(id, name, values, description);
  if (id !== 'boardSize') return field(name, menu(id, values));
  // The usual sizes come first, and a menu has the rest.
  const element = segments(id, name, values.slice(0, mostSegments), description);
  const others = menu(id, [{ value: '', name: 'Other' }, ...values.slice(mostSegments)]);
  others.ariaLabel = 'Another board size';
  others.options[0].disabled = true;
  element.lastElementChild?.append(others);
  return element;
}

/**
 * @param {string} id
 * @param {string} label
 * @param {{ value: string, name: string, checked?: boolean }[]} values
 * @param {string} [description]
 */
export function segments(id, label, values, description) {
  return h(
    'div',
    { class: 'field', role: 'group', 'aria-label': label, title: description },
    h('span', {}, label),
    h('div', { class: 'segments' }, values.map(({ value, name, checked }) => h('label', {}, h('input', { type: 'radio', name: id, value, checked }), name))),
  );
}

/** @param {Position} position */
export function preview({ board: { rows }, toMove }) {
  const board = createBoard(rows.length);
  board.element.classList.add('bare');
  board.draw({ rows });
  return h('figure', { class: 'preview' }, board.element, h('figcaption', {}, h('small', {}, `${word(toMove)} to move`)));
}

/** @param {(position: Position) => void} onRead */
function sgfPicker(onRead) {
  const input = h('input', { type: 'file', accept: '.sgf', 'aria-label': 'An SGF file whose last position to start from' });
  async function read() {
    const [file] = input.files ?? [];
    if (!file) return;
    const [{ board, toMove }] = (await tengen.parseRecords({ file }).finally(() => (input.value = ''))).records;
    onRead({ board, toMove, koPoint: '' });
  }
  input.addEventListener('change', () => attempt(read));
  return input;
}
