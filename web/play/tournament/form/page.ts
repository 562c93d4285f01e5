// The pages that make a tournament and that change one.
import type { Settings, Tournament } from '@tengen/client';
import { html } from 'lit';
import type { Choices } from '#elements/lobby/choices.js';
import { GameOptions } from '#elements/lobby/options.js';
import { form } from '#elements/ui/forms.js';
import { button, when } from '#elements/ui/widgets.js';
import { submit } from '../../account/login.js';
import { setTitle } from '../../attention.js';
import { t } from '../../language.js';
import { go, links } from '../../links.js';
import type { Visit } from '../../router.js';
import { catalogue, tengen, ui } from '../../ui.js';
import { clockDraft, clockFields, clockOf } from './clock.js';
import { changesOf, draftOf, newDraft, termsOf, type Terms } from './draft.js';
import { conductFields, pairingFields, textFields, timeFields } from './fields.js';
import { Inputs } from './inputs.js';

/** The options of a lobby game that a tournament has no use for, or asks for in its own way. */
const notAsked = ['clock', 'color', 'logLevel', 'handicap', 'freeHandicap', 'autoHandicap', 'noPauses', 'noVacation'];

export async function createPage({ show }: Visit): Promise<void> {
  if (tengen.login?.account.guest !== false) return show(card(t('tournament.new'), askForAccount));
  const { fields, terms } = tournamentForm();
  const create = async (): Promise<void> => go(links.tournament((await tengen.createTournament(terms())).tournament.id));
  show(card(t('tournament.new'), () => form(create, [fields(), submit(t('tournament.create'))])));
}

export function editPage({ show }: Visit, tournament: Tournament): void {
  const { id } = tournament;
  const { fields, terms } = tournamentForm(tournament);
  const before = terms();
  async function save(): Promise<void> {
    await tengen.updateTournament({ id, ...changesOf(before, terms()) });
    go(links.tournament(id));
  }
  const buttons = html`<div class="buttons"><a class="button" href=${links.tournament(id)}>${t('common.cancel')}</a>${submit(t('tournament.save'))}</div>`;
  show(card(t('tournament.editTitle'), () => form(save, [fields(), buttons])));
}

function card(title: string, content: () => unknown): () => unknown {
  setTitle(title);
  return () => html`<div class="narrow stack tournaments"><h1>${title}</h1><section class="card stack">${content()}</section></div>`;
}

function askForAccount(): unknown {
  const why = t('tournament.directorNeedsAccount');
  return html`<p>${why}</p><div class="buttons loose">${button(t('tournament.logIn'), () => ui.requireAccount(why), { look: 'primary' })}</div>`;
}

function tournamentForm(tournament?: Tournament): { fields: () => unknown; terms: () => Terms } {
  const mode = catalogue.game.modes.find((one) => one.mode === 'MODE_ONLINE') ?? catalogue.game.modes[0];
  const draft = { ...(tournament ? draftOf(tournament) : newDraft()), ...clockDraft(tournament?.options.timeControl ?? mode.timeControl) };
  const inputs = new Inputs(draft);
  const options = new GameOptions(ui, { mode, chosen: tournament ? choicesOf(tournament.options) : { values: {} }, mayRate: () => draft.venue === 'online', omitted: notAsked });
  const begun = tournament && tournament.state !== 'STATE_OPEN' ? tournament.round : null;
  const termFields = (): unknown => html`${begun === null ? pairingFields(inputs) : html`<small>${t('tournament.onlyTimesChange')}</small>`}
    <h2>${t('tournament.times')}</h2>
    ${timeFields(inputs, begun)}
    ${when(begun === null, () => html`<h2>${t('tournament.games')}</h2>${clockFields(inputs)}${options.render()}<h2>${t('tournament.conduct')}</h2>${conductFields(inputs)}`)}`;
  return {
    fields: () => [textFields(inputs), when(!tournament?.finished, termFields)],
    terms() {
      const { boardSize, rules, koRule, rated, komi, startPosition, startPrisoners } = options.request();
      return { ...termsOf(draft), timeControl: clockOf(draft), boardSize: boardSize && Number(boardSize), rules, koRule, rated, komi, startPosition, startPrisoners };
    },
  };
}

function choicesOf({ boardSize, rules, koRule, komi, rated, startPosition, startPrisoners }: Settings): Choices {
  return {
    values: { boardSize: String(boardSize), rules, koRule, komi: komi?.toString(), rated: rated ? 'on' : undefined },
    from: startPosition ? { position: startPosition, prisoners: startPrisoners } : undefined,
  };
}
