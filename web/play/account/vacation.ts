import { toMillis } from '@tengen/client';
import { html } from 'lit';
import { field, form } from '#elements/ui/forms.js';
import { when } from '#elements/ui/widgets.js';
import { moment } from '#elements/words/words.js';
import { t } from '../language.js';
import { player, tengen, ui } from '../ui.js';
import { submit } from './login.js';

/** Starts or ends the player's vacation. */
export async function vacation(): Promise<void> {
  const { endTime, left } = await tengen.getVacation({});
  const count = Math.floor(toMillis(left) / 86_400_000);
  const start = (done: () => void): unknown =>
    form(({ days }) => tengen.startVacation({ duration: `${Number(days) * 86_400}s` }).then(done), [
      html`<p>${t('vacation.advice', { count })}</p>`,
      when(count, () => [field(t('vacation.days'), html`<input type="number" name="days" min="1" max=${count} required>`), submit(t('vacation.start'))]),
    ]);
  const end = (done: () => void): unknown =>
    form(() => tengen.endVacation({}).then(done), [html`<p>${t('vacation.until', { until: moment(t, endTime ?? '') })}</p>`, submit(t('vacation.end'))]);
  if (await ui.dialogs.show(t('vacation.title'), endTime ? end : start)) await player.readStanding();
}
