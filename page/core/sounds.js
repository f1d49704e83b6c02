// Every sound is a few tones that are made here.

import { hasSound } from "./preferences.js";

/** A tone: its start and its length in seconds, its pitch at each end, and its loudness.
 * @typedef {[at: number, length: number, from: number, to: number, gain: number]} Note */

/** @type {(gap: number, length: number, ...pitches: number[]) => Note[]} */
const tune = (gap, length, ...pitches) =>
  pitches.map((it, index) => [index * gap, length, it, it, 0.12]);

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  disks: [
    [0, 0.07, 420, 150, 0.5],
    [0, 0.025, 1800, 900, 0.12],
    [0.16, 0.03, 900, 500, 0.1],
  ],
  drop: [
    [0.22, 0.08, 300, 110, 0.5],
    [0.22, 0.02, 1500, 700, 0.1],
    [0.32, 0.05, 260, 120, 0.16],
  ],
  marks: [[0, 0.06, 560, 300, 0.3]],
  pins: [
    [0, 0.07, 330, 760, 0.25],
    [0.06, 0.06, 420, 900, 0.12],
  ],
  right: tune(0.09, 0.22, 659, 880),
  wrong: tune(0.11, 0.2, 233, 196),
  won: tune(0.11, 0.4, 523, 659, 784, 1047),
  lost: tune(0.16, 0.4, 392, 330, 262),
  ended: tune(0.14, 0.35, 440, 440),
  hurry: tune(0.12, 0.07, 988, 988),
};

/** @type {AudioContext | undefined} */
let audio;

/** @type {(name: string, delay?: number) => void} */
export function sound(name, delay = 0) {
  if (!hasSound() || audio?.state !== "running") return;
  /** @type {Note[]} */
  const notes = Reflect.get(SOUNDS, name) ?? [];
  for (const [at, length, from, to, loudness] of notes) {
    const start = audio.currentTime + delay + at;
    const [tone, volume] = [
      new OscillatorNode(audio, { type: "triangle" }),
      new GainNode(audio, { gain: 0 }),
    ];
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** The sounds of what has happened since the last frame. @type {(frame: Frame, was: Frame) => void} */
export function soundOut({ board, screen, remarks }, was) {
  const hasMoved = board && was.board && `${board.rows}` !== `${was.board.rows}`;
  // The moves of a line have their sounds as they are played.
  if (hasMoved && !board.demo && "seats" in screen) sound(board.layout);
  if (screen.kind === "play" && screen.ending && was.screen.kind === "play" && !was.screen.ending) {
    const { tone } = screen.ending;
    sound(tone === "good" ? "won" : tone === "bad" ? "lost" : "ended", 0.35);
  }
  const verdict = remarks[0]?.tone;
  const isNews =
    verdict !== was.remarks[0]?.tone ||
    hasMoved ||
    board?.demo?.steps[0]?.name !== was.board?.demo?.steps[0]?.name;
  if (isNews && verdict === "good") sound("right", 0.2);
  if (isNews && verdict === "bad") sound("wrong", 0.2);
}

/** Browsers allow sound only after a press. Starting it takes a while, so the press is drawn first. */
function wake() {
  if (!hasSound() || !("AudioContext" in window)) return;
  if (audio) audio.resume().catch(() => {});
  else {
    setTimeout(() => {
      audio ??= new AudioContext();
    }, 100);
  }
}

addEventListener("click", wake);
addEventListener("keydown", wake);
