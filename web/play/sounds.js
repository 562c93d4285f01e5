// Sounds are made from tones, so there is nothing to download.
/** @import { Switch } from './preferences.js' */
import { isOn } from './preferences.js';

/** @typedef {[hertz: number, start: number, seconds: number]} Tone */

/** @satisfies {Record<string, { needs: Switch, tones: Tone[] }>} */
const sounds = {
  stone: { needs: 'stoneSounds', tones: [[1250, 0, 0.035], [420, 0, 0.07]] },
  pass: { needs: 'stoneSounds', tones: [[520, 0, 0.16], [390, 0.14, 0.28]] },
  lowTime: { needs: 'lowTimeSounds', tones: [[880, 0, 0.12]] },
  alert: { needs: 'alertSounds', tones: [[660, 0, 0.2], [990, 0.16, 0.4]] },
};

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page make sounds only once it has been clicked or typed in. */
export function enableSounds() {
  for (const type of ['pointerup', 'keydown']) {
    addEventListener(type, () => (audio ??= new AudioContext()).resume().catch(() => {}), { capture: true });
  }
}

/** @param {keyof typeof sounds} name */
export function sound(name) {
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
