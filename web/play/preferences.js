// What the player has switched off. It is kept in this browser, for all its tabs.

export const switches = {
  stoneSounds: 'Stone sounds',
  lowTimeSounds: 'Low-time sounds',
  alertSounds: 'A sound when a game or a challenge needs you',
};

/** @typedef {keyof typeof switches} Switch */

/**
 * The choices, in a browser that refuses to store them.
 * @type {Map<Switch, boolean>}
 */
const unstored = new Map();

/** @param {Switch} name */
export function isOn(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(`tengen.${name}`) !== 'off';
  } catch {
    return true;
  }
}

/** @type {(name: Switch, on: boolean) => void} */
export function turn(name, on) {
  try {
    localStorage.setItem(`tengen.${name}`, on ? 'on' : 'off');
  } catch {
    unstored.set(name, on);
  }
}
