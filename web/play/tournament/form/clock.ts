// A tournament's clock: one of the presets, or any other.
import type { TimeControl, TimeControlInput } from '@tengen/client';
import { html } from 'lit';
import { when } from '#elements/ui/widgets.js';
import { describeTime } from '#elements/words/words.js';
import { t } from '../../language.js';
import { catalogue } from '../../ui.js';
import { spanDraft, spanOf, units, type Draft } from './draft.js';
import type { Inputs } from './inputs.js';

const kinds = ['byoyomi', 'canadian', 'fischer', 'absolute', 'perTurn'] as const;

const presetOf = (draft: Draft): TimeControl | undefined => catalogue.game.timeControls.find(({ id }) => id === draft.clock)?.timeControl;

export function clockDraft(clock: TimeControl): Draft {
  const { perTurn, absolute, fischer, byoyomi, canadian } = clock;
  const preset = catalogue.game.timeControls.find(({ timeControl }) => JSON.stringify(timeControl) === JSON.stringify(clock));
  return {
    clock: preset?.id ?? kinds.find((kind) => clock[kind]) ?? 'none',
    ...spanDraft('main', (absolute ?? fischer ?? byoyomi ?? canadian)?.main ?? '2700s'),
    ...spanDraft('limit', perTurn?.limit ?? '300s'),
    ...spanDraft('increment', fischer?.increment ?? '15s', units.seconds),
    ...spanDraft('max', fischer?.max),
    ...spanDraft('period', byoyomi?.period ?? '30s'),
    ...spanDraft('stonesTime', canadian?.period ?? '300s'),
    periods: String(byoyomi?.periods ?? 3),
    stones: String(canadian?.stones ?? 20),
  };
}

export function clockOf(draft: Draft): TimeControlInput {
  const main = spanOf(draft, 'main');
  const clocks: Record<string, TimeControlInput> = {
    byoyomi: { byoyomi: { main, periods: Number(draft.periods), period: spanOf(draft, 'period') } },
    canadian: { canadian: { main, stones: Number(draft.stones), period: spanOf(draft, 'stonesTime') } },
    fischer: { fischer: { main, increment: spanOf(draft, 'increment'), max: spanOf(draft, 'max') } },
    absolute: { absolute: { main } },
    perTurn: { perTurn: { limit: spanOf(draft, 'limit') } },
  };
  return clocks[draft.clock] ?? presetOf(draft) ?? { none: {} };
}

export function clockFields(inputs: Inputs): unknown {
  const { clock } = inputs.draft;
  const presets = catalogue.game.timeControls.map(({ id, timeControl }) => ({ value: id, name: describeTime(t, timeControl) }));
  const others = kinds.map((kind) => ({ value: kind, name: t(`tournament.clock.${kind}`) }));
  const hasOvertime = clock === 'byoyomi' || clock === 'canadian';
  return html`${inputs.menu(t('options.clock'), 'clock', [...presets, ...others])}
    ${when(
      kinds.some((kind) => kind === clock),
      () => html`<div class="fields spans">
        ${when(clock !== 'perTurn', () => inputs.span(t('tournament.mainTime'), 'main', { min: hasOvertime ? 0 : 1 }))}
        ${when(clock === 'perTurn', () => inputs.span(t('tournament.turnTime'), 'limit', { min: 1 }))}
        ${when(clock === 'byoyomi', () => [inputs.number(t('tournament.periods'), 'periods', { min: 1, max: 100 }), inputs.span(t('tournament.period'), 'period', { min: 1 })])}
        ${when(clock === 'canadian', () => [inputs.number(t('tournament.stones'), 'stones', { min: 1, max: 100 }), inputs.span(t('tournament.period'), 'stonesTime', { min: 1 })])}
        ${when(clock === 'fischer', () => [
          inputs.span(t('tournament.increment'), 'increment', { min: 1 }),
          inputs.span(t('tournament.ceiling'), 'max', { min: 1, placeholder: t('tournament.noLimit') }),
        ])}
      </div>`,
    )}`;
}
