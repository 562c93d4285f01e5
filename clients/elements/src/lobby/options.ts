// The options of a new game, for the lobby, a challenge and a tournament. They and their limits come from the catalogue.
import type { CreateMatchRequest, CreateTicketRequest, GameMode, GameOption, Rules, TimeControl } from '@tengen/client';
import { html } from 'lit';
import { field } from '../ui/forms.js';
import { preview } from '../ui/match-row.js';
import type { Ui } from '../ui/ui.js';
import { button, when } from '../ui/widgets.js';
import { describePrisoners, describeTerms } from '../words/terms.js';
import { describeTime, dotted, everyRank, rankName } from '../words/words.js';
import type { Choices, StartingPoint } from './choices.js';
import { segments, select, toggle, type Control } from './controls.js';

const mostSegments = 3;
const cpuOptions = ['cpuLevel', 'cpuRank', 'cpuFollows'];
/** These stand above the buttons. The rest are folded away until one of them is changed. */
const mainOptions = ['boardSize', 'cpuLevel'];
const rankLimits = ['minRank', 'maxRank'] as const;

interface Setup {
  mode: GameMode;
  /** It is kept up to date. */
  chosen: Choices;
  /** Whether both players have, or will have, ratings. */
  mayRate: () => boolean;
  /** Whether to ask which ranks may join. */
  limitsRanks?: boolean;
  /** The ids of options that are not to be asked for. */
  omitted?: string[];
  onChange?: () => void;
}

export class GameOptions {
  readonly mode: GameMode;
  readonly chosen: Choices;

  readonly #ui: Ui;
  readonly #setup: Setup;
  readonly #options: GameOption[];
  readonly #startsUnfolded: boolean;
  /** The rank that the CPU has reached by following the player, or '' if none is known. It is asked for when first needed. */
  #followedRank?: string;

  constructor(ui: Ui, setup: Setup) {
    this.#ui = ui;
    this.#setup = setup;
    this.mode = setup.mode;
    this.chosen = setup.chosen;
    const { options } = ui.catalogue.game;
    // The CPU's options stand together. Online, they are asked for if the host gives it the seat.
    const forCpu = this.mode.mode === 'MODE_ONLINE' ? [] : options.filter(({ id }) => cpuOptions.includes(id));
    this.#options = options.flatMap((option) => (option.id === 'cpuLevel' ? forCpu : cpuOptions.includes(option.id) ? [] : option));
    // What was kept from an earlier visit may no longer be offered.
    for (const { id, values } of this.#options) if (!values.some(({ value }) => value === this.#valueOf(id))) delete this.chosen.values[id];
    this.#startsUnfolded = Boolean(this.chosen.from ?? this.#komi ?? this.chosen.values.minRank ?? this.chosen.values.maxRank) || this.isAutomatic || this.#changed().some(({ id }) => !mainOptions.includes(id));
  }

  /** Whether the two ratings are to set the colours, the handicap and komi. */
  get isAutomatic(): boolean {
    return this.#applies('autoHandicap') && this.chosen.values.autoHandicap !== undefined;
  }

  request(): Omit<CreateMatchRequest, 'mode' | 'requestId'> {
    const { position, prisoners, rules, komi, handicap } = this.chosen.from ?? {};
    return {
      rules,
      handicap,
      ...this.#fields(this.#options),
      komi: komi ?? (this.#komi ? Number(this.#komi) : undefined),
      startPosition: position,
      startPrisoners: prisoners,
    };
  }

  ticketRequest(): CreateTicketRequest {
    return { ...this.#fields(this.#options.filter(({ quickMatch }) => quickMatch)), autoHandicap: this.isAutomatic };
  }

  /** The names of the choices that have been made, but that quick match does not take. */
  beyondQuickMatch(): string[] {
    const { t } = this.#ui;
    const names = this.#changed().flatMap(({ name, quickMatch }) => (quickMatch ? [] : name));
    return [...names, this.#komi && t('field.komi'), this.chosen.from && t('options.position')].flatMap((name) => name || []);
  }

  /** All that has been chosen, in one line. */
  describe(forQuickMatch: boolean): string {
    const { t, catalogue } = this.#ui;
    const terms = { ...this.#fields([]), boardSize: Number(this.#valueOf('boardSize')), rules: this.#valueOf('rules') as Rules, autoHandicap: this.isAutomatic };
    const level = this.#options.filter(({ id }) => id === 'cpuLevel' && this.#applies(id) && !this.#valueOf('cpuRank'));
    const others = this.#changed().filter(({ id, quickMatch }) => !['boardSize', 'rules', 'logLevel', 'cpuLevel'].includes(id) && (quickMatch || !forQuickMatch));
    return dotted(
      ...[...level, ...others].map(({ id }) => catalogue.nameOf(id, this.#valueOf(id))),
      describeTerms(this.#ui, terms),
      !forQuickMatch && this.#komi && t('terms.komi', { komi: this.#komi }),
    );
  }

  #fields(options: GameOption[]): { timeControl: TimeControl; rated: boolean; minRank?: string; maxRank?: string } {
    const { values } = this.chosen;
    return {
      ...Object.fromEntries(options.filter(({ id }) => this.#applies(id)).map(({ id }) => [id, this.#valueOf(id)])),
      timeControl: this.#ui.catalogue.game.timeControls.find(({ id }) => id === values.clock)?.timeControl ?? this.mode.timeControl,
      rated: this.#applies('rated') && values.rated !== undefined,
      minRank: values.minRank,
      maxRank: values.maxRank,
    };
  }

  get #komi(): string | undefined {
    return this.#applies('komi') ? this.chosen.values.komi : undefined;
  }

  #usual(id: string): string {
    return this.mode.defaults[id] ?? this.#ui.catalogue.option(id)?.defaultValue ?? '';
  }

  #valueOf(id: string): string {
    return this.chosen.values[id] ?? this.#usual(id);
  }

  #changed(): GameOption[] {
    return this.#options.filter(({ id }) => this.#applies(id) && this.#valueOf(id) !== this.#usual(id));
  }

  /** Whether an option means anything, given the others. */
  #applies(id: string): boolean {
    if (this.#setup.omitted?.includes(id)) return false;
    if (this.chosen.from && ['boardSize', 'handicap', 'freeHandicap', 'rated', 'autoHandicap'].includes(id)) return false;
    if ((id === 'rules' || id === 'komi') && (this.chosen.from?.[id] ?? null) !== null) return false;
    if (id === 'cpuLevel') return this.#valueOf('cpuFollows') !== 'true';
    if (id === 'autoHandicap') return this.#setup.mayRate();
    if (['color', 'handicap', 'freeHandicap', 'komi'].includes(id) && this.isAutomatic) return false;
    if (id === 'rated') return this.#setup.mayRate() && this.#limits.ratable;
    return id !== 'freeHandicap' || Number(this.#valueOf('handicap')) > 1;
  }

  get #limits(): { ratable: boolean; maxHandicap: number; maxFreeHandicap: number } {
    return this.#ui.catalogue.boardLimits(Number(this.#valueOf('boardSize'))) ?? { ratable: false, maxHandicap: Infinity, maxFreeHandicap: Infinity };
  }

  get #needsFreeHandicap(): boolean {
    return Number(this.#valueOf('handicap')) > this.#limits.maxHandicap;
  }

  #set(id: string, value: string | false): void {
    const { values } = this.chosen;
    values[id] = value || undefined;
    if (id === 'cpuLevel') values.cpuRank = undefined;
    values.handicap = String(Math.min(Number(this.#valueOf('handicap')), this.#limits.maxFreeHandicap));
    if (this.#needsFreeHandicap) values.freeHandicap = 'true';
    this.#tell();
  }

  #startFrom(from?: StartingPoint): void {
    this.chosen.from = from;
    this.#tell();
  }

  #tell(): void {
    this.#setup.onChange?.();
    this.#ui.redraw();
  }

  /** All the options, for a form with its button below them. */
  render(): unknown {
    return [this.renderMain(), this.renderMore()];
  }

  renderMain(): unknown {
    const { t, catalogue } = this.#ui;
    const usualClock = describeTime(t, this.mode.timeControl);
    const presets = catalogue.game.timeControls.filter(({ timeControl }) => describeTime(t, timeControl) !== usualClock);
    const clocks = [{ value: '', name: usualClock }, ...presets.map(({ id, timeControl }) => ({ value: id, name: describeTime(t, timeControl) }))];
    return html`<div class="options">
      ${when(this.chosen.from, () => this.#position())}
      ${this.#controls(true)}
      ${when(this.#applies('clock'), () => field(t('options.clock'), select({ id: 'clock', label: t('options.clock'), values: clocks, chosen: this.#valueOf('clock'), choose: (value) => this.#set('clock', value) })))}
      ${this.#toggle('rated', t('terms.rated'))}
    </div>`;
  }

  renderMore(): unknown {
    const { t } = this.#ui;
    const komi = html`<input type="number" name="komi" step="0.5" value=${this.chosen.values.komi ?? ''} placeholder=${t('options.usualKomi')}
      @input=${(event: Event) => this.#set('komi', (event.target as HTMLInputElement).value)}>`;
    return html`<details class="options" ?open=${this.#startsUnfolded}>
      <summary>${t('options.more')}</summary>
      <div class="options">
        ${this.#toggle('autoHandicap', t('terms.autoHandicap'))}
        ${when(this.#setup.limitsRanks, () => rankLimits.map((id) => this.#rankLimit(id)))}
        ${this.#controls(false)}
        ${when(this.#applies('komi'), () => field(t('field.komi'), komi))}
        ${when(!this.chosen.from, () => this.#position())}
      </div>
    </details>`;
  }

  #rankLimit(id: (typeof rankLimits)[number]): unknown {
    const { t } = this.#ui;
    const label = t(`field.${id}`);
    const values = [{ value: '', name: t('ranks.any') }, ...everyRank.map((value) => ({ value, name: rankName(t, value) }))];
    return field(label, select({ id, label, values, chosen: this.#valueOf(id), choose: (value) => this.#set(id, value) }));
  }

  #toggle(id: string, label: string): unknown {
    return when(this.#applies(id), () => toggle(id, label, this.chosen.values[id] !== undefined, (on) => this.#set(id, on && 'on')));
  }

  #controls(areMain: boolean): unknown {
    return this.#options.filter(({ id }) => mainOptions.includes(id) === areMain).map((option) => when(this.#applies(option.id), () => this.#control(option)));
  }

  #control({ id, name, values, description }: GameOption): unknown {
    const { t } = this.#ui;
    const control: Control = {
      id,
      label: name,
      description,
      values: id === 'cpuRank' && !this.#applies('cpuLevel') ? [{ value: '', name: this.#describeFollowedRank() }, ...values.slice(1)] : values,
      chosen: id === 'cpuLevel' && this.#valueOf('cpuRank') ? '' : this.#valueOf(id),
      choose: (value) => this.#set(id, value),
      isBarred: (value) => (id === 'handicap' ? Number(value) > this.#limits.maxFreeHandicap : id === 'freeHandicap' && value !== 'true' && this.#needsFreeHandicap),
    };
    if (values.length <= mostSegments) return segments(control);
    if (id !== 'boardSize') return field(name, select(control));
    // The usual sizes come first, and a menu has the rest.
    const others = [{ value: '', name: t('options.otherSize') }, ...values.slice(mostSegments)];
    return segments({ ...control, values: values.slice(0, mostSegments) }, select({ ...control, label: t('options.anotherSize'), values: others, isBarred: (value) => !value }));
  }

  #describeFollowedRank(): string {
    const ui = this.#ui;
    if (this.#followedRank === undefined && ui.tengen.login) {
      this.#followedRank = '';
      ui.attempt(async () => (this.#followedRank = (await ui.tengen.getOwnAccount({})).cpuRank));
    }
    return this.#followedRank ? ui.t('options.leftOffAt', { rank: rankName(ui.t, this.#followedRank) }) : ui.t('options.leftOff');
  }

  #describeKept({ rules, komi, prisoners }: StartingPoint): string {
    const { t, catalogue } = this.#ui;
    return dotted(rules && catalogue.ruleSet(rules)?.name, typeof komi === 'number' && t('terms.komi', { komi }), describePrisoners(t, prisoners));
  }

  #position(): unknown {
    const ui = this.#ui;
    const { t } = ui;
    const { from } = this.chosen;
    const read = async (input: HTMLInputElement): Promise<void> => {
      const [file] = input.files ?? [];
      if (!file) return;
      const [{ board, toMove, prisoners, rules, komi, handicap }] = (await ui.tengen.parseRecords({ file }).finally(() => (input.value = ''))).records;
      this.#startFrom({ position: { board, toMove, koPoint: '' }, prisoners, rules: rules === 'RULES_UNSPECIFIED' ? undefined : rules, komi, handicap });
    };
    const picker = html`<input type="file" accept=".sgf" aria-label=${t('options.positionFile')} @change=${({ target }: Event) => ui.attempt(() => read(target as HTMLInputElement))}>`;
    return html`<div class="field">
      <span>${t('options.startFrom')}</span>
      <div class="entry start-position">${from ? [preview(t, from.position), html`<div class="stack"><small>${this.#describeKept(from)}</small>${button(t('options.remove'), () => this.#startFrom())}</div>`] : picker}</div>
    </div>`;
  }
}
