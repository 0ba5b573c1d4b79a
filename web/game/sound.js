// Plays the game's sounds. A browser allows none before the first press, and a hidden tab is kept quiet.

/** In milliseconds. A sound that took longer to make no longer goes with what is seen. */
const LATEST = 300;

const sounds = new Map();
let wanted = null;
let output = null;
let music = null;

export function watchForSound() {
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wakeOutput, { capture: true });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) output?.context.suspend();
    else output?.context.resume();
  });
}

function wakeOutput() {
  if (!output) {
    const context = new AudioContext();
    output = { context, music: context.createGain(), effects: context.createGain() };
    output.music.connect(context.destination);
    output.effects.connect(context.destination);
    followMix();
  }
  if (output.context.state !== "running") output.context.resume();
}

export function isDefined(name) {
  return sounds.has(name);
}

export function define(name, bytes, sampleRate) {
  const toBuffer = ({ buffer }) => {
    const samples = new Float32Array(buffer);
    const sound = new AudioBuffer({ length: samples.length, sampleRate });
    sound.copyToChannel(samples, 0);
    return sound;
  };
  sounds.set(name, bytes.then(toBuffer));
}

function begin(buffer, gain, loop) {
  const source = new AudioBufferSourceNode(output.context, { buffer, loop });
  source.connect(gain);
  source.start();
  return source;
}

export async function play(name) {
  const asked = performance.now();
  const buffer = await sounds.get(name);
  if (output?.context.state === "running" && performance.now() - asked < LATEST) begin(buffer, output.effects, false);
}

export function mix(track, musicGain, effectsGain) {
  wanted = { track, musicGain, effectsGain };
  followMix();
}

async function followMix() {
  if (!output || !wanted) return;
  const { track, musicGain, effectsGain } = wanted;
  output.music.gain.value = musicGain;
  output.effects.gain.value = effectsGain;
  const buffer = await sounds.get(track);
  if (wanted.track !== track || music?.buffer === buffer) return;
  music?.stop();
  music = begin(buffer, output.music, true);
}
