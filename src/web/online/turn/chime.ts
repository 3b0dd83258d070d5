/** Two rising notes, as on a station platform: frequency in hertz, start in seconds. */
const NOTES = [
  [659, 0],
  [880, 0.16],
] as const;
const RING_SECONDS = 0.6;

let audio: AudioContext | undefined;

/** A browser lets a page make a sound only once it has been touched. Returns the way to stop waiting for that. */
export function prepareChime(): () => void {
  const wake = () => void (audio ??= new AudioContext()).resume();
  const waiting = new AbortController();
  for (const gesture of ['pointerup', 'keydown'])
    addEventListener(gesture, wake, { once: true, signal: waiting.signal });
  return () => waiting.abort();
}

export function chime(): void {
  if (audio?.state !== 'running') return;
  for (const [frequency, delay] of NOTES) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.18, start, 0.005);
    volume.gain.setTargetAtTime(0, start + 0.04, RING_SECONDS / 5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
