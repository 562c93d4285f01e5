// A game that starts when both of its players are there.
import type { Pairing } from '@tengen/client';
import { button } from '#elements/ui/widgets.js';
import { moment, sentences } from '#elements/words/words.js';
import { t } from '../language.js';
import { tengen } from '../ui.js';
import type { Scene } from './scene.js';

const isAhead = (time: string | null): time is string => time !== null && Date.parse(time) > tengen.now();

const readiness = ({ me }: Scene, { blackId, blackReadyUntil, whiteReadyUntil }: Pairing): (string | null)[] =>
  blackId === me ? [blackReadyUntil, whiteReadyUntil] : [whiteReadyUntil, blackReadyUntil];

export function describeWindow(scene: Scene, game: Pairing): string {
  const [own, opponents] = readiness(scene, game);
  const { windowEndTime } = scene.tournament;
  if (isAhead(own)) return t('tournament.youAreReady', { time: t.date(own, { timeStyle: 'short' }) });
  return sentences(t, isAhead(opponents) && t('tournament.opponentIsReady'), windowEndTime && t('tournament.startBy', { time: moment(t, windowEndTime) }));
}

export function readyButton(scene: Scene, game: Pairing): unknown {
  const [own, opponents] = readiness(scene, game);
  const leave = isAhead(own);
  const label = t(leave ? 'tournament.stopWaiting' : isAhead(opponents) ? 'tournament.startGame' : 'tournament.ready');
  return button(label, () => tengen.setReady({ id: scene.id, round: game.round, leave }).then(scene.show), { look: leave ? undefined : 'primary' });
}
