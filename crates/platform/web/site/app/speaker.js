// Plays sounds. A browser allows them only after a touch, a click or a key.

/** A running context costs CPU even in silence. */
const LINGER = 8000;
/** So many sounds at full volume may pile up before the limiter's curve ends. */
const HEADROOM = 4;

/** @type {{ context: AudioContext, limiter: AudioNode } | undefined} */
let speaker;
let rest = 0;

function build() {
  const context = new AudioContext();
  const curve = Float32Array.from({ length: 1025 }, (_, step) =>
    Math.tanh(HEADROOM * (step / 512 - 1)),
  );
  const limiter = new WaveShaperNode(context, { curve });
  limiter.connect(context.destination);
  return { context, limiter };
}

function wake() {
  speaker ??= build();
  const { context } = speaker;
  context.resume().catch(() => undefined);
  clearTimeout(rest);
  rest = setTimeout(() => context.suspend(), LINGER);
}

export function wakeOnGestures() {
  if (!("AudioContext" in self)) return;
  for (const gesture of ["touchend", "mousedown", "pointerup", "keydown"])
    addEventListener(gesture, wake, true);
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @param {number} volume from 0 to 1
 */
export function play(samples, sampleRate, volume) {
  if (!speaker) return;
  wake();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(
    samples.map((sample) => (sample * volume) / HEADROOM),
    0,
  );
  const source = new AudioBufferSourceNode(speaker.context, { buffer });
  source.connect(speaker.limiter);
  source.start();
}
