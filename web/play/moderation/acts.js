/** @import { Leaf } from '../../dom.js' */
import { h } from '../../dom.js';
import { dialog } from '../dialog.js';
import { tengen } from '../server.js';
import { button, field, form } from '../widgets.js';

/**
 * A button for a moderator's act. Its dialog asks for the reason that the audit log keeps.
 * @template T
 * @param {string} label
 * @param {{ subject: string, note?: string, fields?: () => Leaf[], danger?: boolean }} words The subject tells one such button from another.
 * @param {(values: Record<string, string>) => Promise<T>} call
 * @param {(answer: T) => unknown} then
 */
export function act(label, { subject, note, fields, danger = false }, call, then) {
  const open = () =>
    dialog(label, (done) =>
      form(
        async (values) => {
          const answer = await call(values);
          done();
          then(answer);
        },
        note && h('p', { class: 'muted' }, note),
        fields?.(),
        field('Reason', h('input', { name: 'reason', required: true, autocomplete: 'off' })),
        h('button', { class: danger ? 'danger' : 'primary' }, label),
      ),
    );
  return button(label, open, { class: danger ? 'danger' : null, 'data-id': subject });
}

/** @type {(id: string, messageId: string, then: () => void) => HTMLElement} */
export const removeMessage = (id, messageId, then) =>
  act('Remove message', { subject: messageId, note: 'It is erased from the chat, the log and the SGF file.', danger: true }, ({ reason }) => tengen.removeMessage({ id, messageId, reason }), then);

/**
 * Shows something that cannot be read again.
 * @type {(title: string, note: string, secret: string) => Promise<boolean>}
 */
export const showSecret = (title, note, secret) =>
  dialog(title, (done) => [h('p', { class: 'muted' }, note), h('code', { class: 'secret' }, secret), h('button', { onclick: done }, 'Done')]);
