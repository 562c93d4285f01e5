import { toMillis } from '@tengen/client';
import { html } from 'lit';
import { toggle } from '#elements/lobby/controls.js';
import { field, form } from '#elements/ui/forms.js';
import { when } from '#elements/ui/widgets.js';
import { moment } from '#elements/words/words.js';
import { t } from '../language.js';
import { player, tengen, ui } from '../ui.js';
import { submit } from './login.js';

/** Starts or ends the player's vacation, and chooses whether one starts by itself. */
export async function vacation(): Promise<void> {
  const { endTime, left, automatic } = await tengen.getVacation({});
  const count = Math.floor(toMillis(left) / 86_400_000);
  const start = (done: () => void): unknown =>
    form(({ days }) => tengen.startVacation({ duration: `${Number(days) * 86_400}s` }).then(done), [
      html`<p>${t('vacation.advice', { count })}</p>`,
      when(count, () => [field(t('vacation.days'), html`<input type="number" name="days" min="1" max=${count} required>`), submit(t('vacation.start'))]),
    ]);
  const end = (done: () => void): unknown =>
    form(() => tengen.endVacation({}).then(done), [html`<p>${t('vacation.until', { until: moment(t, endTime ?? '') })}</p>`, submit(t('vacation.end'))]);
  let isAutomatic = automatic;
  async function choose(on: boolean): Promise<void> {
    ({ automatic: isAutomatic } = await tengen.setAutoVacation({ automatic: on }));
  }
  const content = (done: () => void): unknown => [(endTime ? end : start)(done), toggle('automatic', t('vacation.automatic'), isAutomatic, (on) => ui.attempt(() => choose(on)))];
  if (await ui.dialogs.show(t('vacation.title'), content)) await player.readStanding();
}
