import type { TournamentResponse } from '@tengen/client';
import { form } from '#elements/ui/forms.js';
import { submit } from '../account/login.js';
import { t } from '../language.js';
import { ui } from '../ui.js';
import type { Scene } from './scene.js';

interface Question {
  /** The button's label, if not "Save". */
  action?: string;
  fields: () => unknown;
  send: (values: Record<string, string>) => Promise<TournamentResponse>;
  stands?: () => boolean;
}

/** Asks for some values, and shows the tournament as the call that takes them leaves it. */
export function ask(scene: Scene, title: string, { action = t('tournament.save'), fields, send, stands }: Question): Promise<boolean> {
  return ui.dialogs.show(title, (done) => form((values) => send(values).then(scene.show).then(done), [fields(), submit(action)]), stands);
}
