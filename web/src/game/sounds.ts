// The stone's click and the byo-yomi count, made in the browser so that there is no file to load.
import { Saved } from "../saved.js";

export const soundOn = new Saved("sound", true);

let audio: AudioContext | undefined;

// A browser plays nothing until the visitor has touched the page.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (soundOn.get()) void (audio ??= new AudioContext()).resume();
  });
}

/** Sounds some tones together, each as its pitch in hertz, its loudness and its length in seconds. */
function sound(tones: [number, number, number][], afterS = 0): void {
  if (audio?.state !== "running" || !soundOn.get()) return;
  const start = audio.currentTime + afterS;
  for (const [frequency, loudness, seconds] of tones) {
    const tone = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

export function clickStone(captured: boolean): void {
  sound([
    [310, 0.25, 0.07],
    [1180, 0.3, 0.045],
    [2650, 0.2, 0.025],
    [4300, 0.1, 0.015],
  ]);
  if (captured) for (const afterS of [0.14, 0.19, 0.26]) sound([[3100 + afterS * 4000, 0.1, 0.03]], afterS);
}

/** For what puts no stone on the board: a pass, a count, the start and the end. */
export function chime(): void {
  sound([[523, 0.12, 0.35]]);
  sound([[784, 0.1, 0.45]], 0.11);
}

/** One second of the count. The last three are higher. */
export function countSecond(secondsLeft: number): void {
  sound([secondsLeft > 3 ? [880, 0.12, 0.12] : [1320, 0.2, 0.2]]);
}
