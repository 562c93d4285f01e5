// Sounds are made from tones, so there is nothing to download. Each kind can be turned off in this browser.
import { html, type TemplateResult } from 'lit';
import { keepText, recallText } from '../server/storage.js';
import type { Ui } from './ui.js';
import { button } from './widgets.js';

const switches = ['stoneSounds', 'lowTimeSounds', 'alertSounds'] as const;

type Switch = (typeof switches)[number];
type Tone = [hertz: number, start: number, seconds: number];

const sounds = {
  stone: { needs: 'stoneSounds', tones: [[1250, 0, 0.035], [420, 0, 0.07]] },
  pass: { needs: 'stoneSounds', tones: [[520, 0, 0.16], [390, 0.14, 0.28]] },
  lowTime: { needs: 'lowTimeSounds', tones: [[880, 0, 0.12]] },
  alert: { needs: 'alertSounds', tones: [[660, 0, 0.2], [990, 0.16, 0.4]] },
} satisfies Record<string, { needs: Switch; tones: Tone[] }>;

const isOn = (name: Switch): boolean => recallText(`tengen.${name}`) !== 'off';

let audio: AudioContext | undefined;

const wake = (): unknown => (audio ??= new AudioContext()).resume().catch(() => {});

/** A browser lets a page make sounds only once it has been clicked or typed in. */
export function enableSounds(within: EventTarget): void {
  for (const type of ['pointerup', 'keydown']) within.addEventListener(type, wake, { capture: true });
}

export function sound(name: keyof typeof sounds): void {
  const { needs, tones } = sounds[name];
  if (audio?.state !== 'running' || !isOn(needs)) return;
  for (const [frequency, start, seconds] of tones) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, from).exponentialRampToValueAtTime(0.001, from + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(from + seconds);
  }
}

/** The button that opens the switches. `more` draws what else its dialog has. */
export function soundSettings({ t, dialogs }: Ui, more?: () => unknown): TemplateResult {
  const box = (name: Switch): unknown => {
    const turn = (event: Event): void => keepText(`tengen.${name}`, (event.target as HTMLInputElement).checked ? 'on' : 'off');
    return html`<label class="check"><input type="checkbox" name=${name} ?checked=${isOn(name)} @change=${turn}>${t(`sounds.${name}`)}</label>`;
  };
  return button(t('sounds.title'), () => dialogs.show(t('sounds.title'), () => [switches.map(box), more?.()]), { look: 'quiet' });
}
