import { toMillis } from '@tengen/client';
import { h } from '../../dom.js';
import { dialog } from '../dialog.js';
import { readStanding } from '../player.js';
import { tengen } from '../server.js';
import { field, form } from '../widgets.js';
import { count, moment } from '../words.js';

/** Starts or ends the player's vacation. */
export async function vacation() {
  const { endTime, left } = await tengen.getVacation({});
  const daysLeft = Math.floor(toMillis(left) / 86_400_000);
  /** @param {() => void} done */
  const start = (done) =>
    form(
      ({ days }) => tengen.startVacation({ duration: `${Number(days) * 86_400}s` }).then(done),
      h('p', {}, `Your clock stops in each correspondence game that allows it. You have ${count(daysLeft, 'day')} left.`),
      daysLeft > 0 && [
        field('Days', h('input', { type: 'number', name: 'days', min: 1, max: daysLeft, required: true })),
        h('button', { class: 'primary' }, 'Start the vacation'),
      ],
    );
  /** @param {() => void} done */
  const end = (done) =>
    form(
      () => tengen.endVacation({}).then(done),
      h('p', {}, `You are on vacation until ${moment(endTime ?? '')}. If you end it now, the rest is given back.`),
      h('button', { class: 'primary' }, 'End the vacation'),
    );
  if (await dialog('Vacation', endTime ? end : start)) await readStanding();
}
