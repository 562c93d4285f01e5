import type { GameMode, Mode } from '@tengen/client';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Ui } from '../ui/ui.js';
import { button } from '../ui/widgets.js';
import { commas, dotted } from '../words/words.js';
import { keepChoices, next, recallChoices, type Choices, type Start } from './choices.js';
import { segments } from './controls.js';
import { GameOptions } from './options.js';

/** The form for a new game, and above it the player's usual one. */
export class NewGame {
  readonly #ui: Ui;
  #options: GameOptions;
  readonly #usual?: { start: Start; options: GameOptions };

  constructor(ui: Ui) {
    this.#ui = ui;
    const { mode, usual } = recallChoices(ui.server);
    this.#options = this.#optionsFor(mode);
    if (usual) this.#usual = { start: usual.start, options: this.#makeOptions(this.#mode(usual.start === 'cpu' ? 'MODE_SOLO' : 'MODE_ONLINE'), { values: usual.values }) };
  }

  #mode(wanted?: Mode): GameMode {
    const { modes } = this.#ui.catalogue.game;
    return modes.find(({ mode }) => mode === wanted) ?? modes[0];
  }

  #makeOptions(mode: GameMode, chosen: Choices, onChange?: () => void): GameOptions {
    const ui = this.#ui;
    const isOnline = mode.mode === 'MODE_ONLINE';
    return new GameOptions(ui, { mode, chosen, onChange, limitsRanks: isOnline, mayRate: () => isOnline && ui.tengen.login?.account.guest === false });
  }

  #optionsFor(wanted?: Mode): GameOptions {
    const mode = this.#mode(wanted);
    const { values } = recallChoices(this.#ui.server);
    return this.#makeOptions(mode, { values: values[mode.mode] ?? {}, from: next.from }, () => this.#keep());
  }

  #keep(): void {
    const { server } = this.#ui;
    const { mode, chosen } = this.#options;
    next.from = chosen.from;
    keepChoices(server, { mode: mode.mode, values: { ...recallChoices(server).values, [mode.mode]: chosen.values } });
  }

  #switchTo(mode: Mode): void {
    this.#options = this.#optionsFor(mode);
    this.#keep();
    this.#ui.redraw();
  }

  async #create(start: Start, options: GameOptions): Promise<void> {
    const ui = this.#ui;
    if (options.isAutomatic) throw new Error(ui.t('new.automaticNeedsBoth'));
    if (!(await ui.logIn())) return;
    const { match } = await ui.tengen.createMatch({ ...options.request(), mode: options.mode.mode, private: start === 'invite' || undefined });
    // Sent again, the rank would undo the step that this game brings.
    if (match.cpuFollows) delete options.chosen.values.cpuRank;
    this.#noteStarted(start, options);
    ui.open(match.id);
  }

  async #search(options: GameOptions): Promise<void> {
    const ui = this.#ui;
    const { t } = ui;
    // The usual game has been agreed to once.
    const dropped = options === this.#options ? options.beyondQuickMatch() : [];
    if (dropped.length > 0 && !(await ui.dialogs.confirm(t('new.dropQuestion'), { yes: t('new.dropYes'), detail: t('new.dropDetail', { choices: commas(t, dropped) }) }))) return;
    if (!(await ui.logIn())) return;
    const { ticket } = await ui.tengen.createTicket(options.ticketRequest());
    this.#noteStarted('search', options);
    ui.player.offers.noteTicket(ticket, true);
  }

  #noteStarted(start: Start, { chosen }: GameOptions): void {
    if (!chosen.from) keepChoices(this.#ui.server, { usual: { start, values: chosen.values } });
    if (start !== 'search') delete chosen.from;
    this.#keep();
  }

  #button(start: Start, label: unknown, options: GameOptions, look?: string): unknown {
    return button(label, () => (start === 'search' ? this.#search(options) : this.#create(start, options)), { look });
  }

  #usualGame(): unknown {
    if (!this.#usual || this.#options.chosen.from) return nothing;
    const { t } = this.#ui;
    const { start, options } = this.#usual;
    const label = html`<b>${t('new.usual')}</b><span>${dotted(t(`start.${start}`), options.describe(start === 'search'))}</span>`;
    return html`<div id="usual" part="usual">${this.#button(start, label, options, 'primary')}</div>`;
  }

  render(): unknown {
    const { t, catalogue } = this.#ui;
    const options = this.#options;
    const { mode, description } = options.mode;
    const modes = catalogue.game.modes.map((each) => ({ value: each.mode, name: t(each.mode === 'MODE_ONLINE' ? 'new.online' : 'new.solo') }));
    const starts: Start[] = mode === 'MODE_ONLINE' ? ['open', 'search', 'invite'] : ['cpu'];
    return html`${this.#usualGame()}
      <div class="card stack new-game" part="card new-game">
        <h2 class="unseen">${t('new.title')}</h2>
        <div class="modes">${segments({ id: 'mode', label: t('new.mode'), values: modes, chosen: mode, choose: (value) => this.#switchTo(value as Mode) })}</div>
        ${keyed(
          options,
          html`${options.renderMain()}
            <div class="buttons start">${starts.map((start, i) => this.#button(start, t(`start.${start}`), options, i === 0 ? 'primary' : undefined))}</div>
            <p class="muted">${description}</p>
            ${options.renderMore()}`,
        )}
      </div>`;
  }
}
