// Short synthesised sounds.

import { recall, remember } from "./storage.js";

/** Each is a run of pitches in hertz. */
const TUNES = { X: [440], O: [330], win: [523, 659, 784, 1047], loss: [392, 330, 262], draw: [440, 440], offer: [587, 784] };
const NOTE_SECONDS = 0.11;

/** @type {AudioContext | undefined} */
let context;
let sleepTimer = 0;

export let isMuted = recall("muted") === true;

/** A browser may lack Web Audio, or refuse it, and the game is then silent. */
function open() {
  try {
    return (context ??= new AudioContext());
  } catch {
    return null;
  }
}

// Opening the sound device holds the page for about 50 ms, so it is done now and not at the first move.
if (!isMuted) void open()?.suspend().catch(() => {});

/** @param {boolean} isOn */
export function mute(isOn) {
  remember("muted", (isMuted = isOn));
}

/** @param {keyof typeof TUNES} name */
export function play(name) {
  // A browser refuses sound until the page has been touched.
  if (isMuted || navigator.userActivation?.hasBeenActive === false) return;
  const audio = open();
  if (!audio) return;
  void audio.resume().catch(() => {});
  for (const [at, pitch] of TUNES[name].entries()) {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.16, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
  // A running context keeps the processor awake, even in silence.
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => void audio.suspend(), 1500);
}
