import { applyLobbyEvent, type ListMatchesRequest, type Match, type Speed } from '@tengen/client';
import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { follow, poll } from '../server/follow.js';
import { byUrgency } from '../server/needs.js';
import { matchRow, standing } from '../ui/match-row.js';
import { PagedList } from '../ui/paged.js';
import type { Ui } from '../ui/ui.js';
import { button, matchButton, when } from '../ui/widgets.js';
import { join } from './join.js';

const mostOwnShown = 4;
const mostShown = 30;
const speeds = { SPEED_BLITZ: 'blitz', SPEED_LIVE: 'live', SPEED_CORRESPONDENCE: 'correspondence', SPEED_UNTIMED: 'untimed' } as const;

type Filter = Pick<ListMatchesRequest, 'boardSize' | 'speed' | 'rated'>;

const idOf = ({ id }: Match): string => id;

export function ownMatches(ui: Ui): unknown {
  const { t, links } = ui;
  // With no page that lists them all, this list does.
  const matches = byUrgency(ui.player.matches.values()).slice(0, links.games ? mostOwnShown : undefined);
  return when(
    matches.length,
    () => html`<div class="card" id="own-matches" part="card own-matches">
      <div class="heading"><h2>${t('games.title')}</h2>${links.games && html`<a href=${links.games}>${t('games.seeAll')}</a>`}</div>
      <ul class="rows">${repeat(matches, idOf, (match) => matchRow(ui, match, html`${standing(ui, match)}${matchButton(ui, t('common.open'), match.id)}`))}</ul>
    </div>`,
  );
}

/** The open matches and the games being played, through one filter. */
export class Lists {
  readonly #ui: Ui;
  readonly #signal: AbortSignal;
  readonly #inProgress: PagedList<Match>;
  /** Null until the stream has said. */
  #open: Match[] | null = null;
  #filter: Filter = {};

  constructor(ui: Ui, signal: AbortSignal) {
    this.#ui = ui;
    this.#signal = signal;
    this.#inProgress = new PagedList(ui, async (pageToken) => {
      const { matches, nextPageToken } = await ui.tengen.listMatches({ ...this.#filter, inProgress: true, pageSize: 6, pageToken }, { signal });
      return { items: matches, nextPageToken };
    });
    poll(this.#inProgress.refresh, signal);
  }

  follow(): Promise<void> {
    const ui = this.#ui;
    const { tengen } = ui;
    return follow(tengen, {
      open: (options) => tengen.watchLobby({}, options),
      receive: (event) => {
        this.#open = applyLobbyEvent(this.#open, event);
        ui.redraw();
      },
      signal: this.#signal,
    });
  }

  #choose(choice: Filter): void {
    this.#filter = { ...this.#filter, ...choice };
    this.#inProgress.reload();
    this.#ui.redraw();
  }

  render(): unknown {
    const ui = this.#ui;
    const { t } = ui;
    const wanted = Object.entries(this.#filter).filter(([, value]) => value !== undefined);
    const open = this.#open?.filter((match) => wanted.every(([name, value]) => match[name as keyof Filter] === value)) ?? [];
    return html`<div class="card" id="open-matches" part="card open-matches">
        <h2>${t('lobby.open')}</h2>
        ${this.#filters()}
        <ul class="rows">
          ${repeat(open.slice(0, mostShown), idOf, (match) => this.#openRow(match))}
          ${when(open.length > mostShown, () => html`<li class="empty">${t('lobby.older', { count: open.length - mostShown })}</li>`)}
          ${when(open.length === 0, () => html`<li class="empty">${t(!this.#open ? 'common.loading' : this.#open.length ? 'lobby.noneFits' : 'lobby.nobody')}</li>`)}
        </ul>
      </div>
      <div class="card" id="in-progress" part="card in-progress">
        <h2>${t('lobby.inProgress')}</h2>
        ${this.#inProgress.render((match) => matchRow(ui, match, matchButton(ui, t('lobby.watch'), match.id)), t(wanted.length > 0 ? 'lobby.noneFits' : 'lobby.noGames'), idOf)}
      </div>`;
  }

  #openRow(match: Match): unknown {
    const ui = this.#ui;
    const sit = (): Promise<void> => join(ui, match, { isOpen: () => Boolean(this.#open?.some(({ id }) => id === match.id)) });
    return matchRow(ui, match, match.hostId === ui.player.id ? matchButton(ui, ui.t('common.open'), match.id) : button(ui.t('lobby.join'), sit, { look: 'primary' }));
  }

  #filters(): unknown {
    const { t, catalogue } = this.#ui;
    const select = (name: string, label: string, values: string[][], read: (value: string) => Filter): unknown =>
      html`<select name=${name} aria-label=${label} @change=${(event: Event) => this.#choose(read((event.target as HTMLSelectElement).value))}>
        ${values.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
      </select>`;
    const sizes = catalogue.option('boardSize')?.values.map(({ value, name }) => [value, name]) ?? [];
    const paces = Object.entries(speeds).map(([value, id]) => [value, t(`speed.${id}`)]);
    const kinds = [['', t('filter.anyKind')], ['true', t('terms.rated')], ['false', t('filter.unrated')]];
    return html`<div class="filters" part="filters" role="group" aria-label=${t('filter.title')}>
      ${select('filterSize', t('filter.size'), [['', t('filter.anySize')], ...sizes], (value) => ({ boardSize: Number(value) || undefined }))}
      ${select('filterSpeed', t('filter.speed'), [['', t('filter.anySpeed')], ...paces], (value) => ({ speed: (value as Speed) || undefined }))}
      ${select('filterRated', t('terms.rated'), kinds, (value) => ({ rated: value ? value === 'true' : undefined }))}
    </div>`;
  }
}
