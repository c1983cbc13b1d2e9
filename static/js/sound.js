// The timer's bell, the narrator's chime, and the hum that covers movement at night.
import { find, listen, onNewScreen } from "./page.js";
import { onSwitch } from "./switches.js";
import { onRing } from "./timer.js";

const isNight = () => find('[data-theme="night"]');
let audio, hum;

function tones(pitches) {
  pitches.forEach((pitch, index) => {
    if (!audio) return;
    const start = audio.currentTime + index * 0.22;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const level = new GainNode(audio);
    level.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  });
}

function serverRoom() {
  const buffer = audio.createBuffer(1, audio.sampleRate * 4, audio.sampleRate);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => Math.random() - 0.5),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer, loop: true });
  noise.connect(new BiquadFilterNode(audio, { frequency: 900 })).connect(audio.destination);
  noise.start();
  return noise;
}

function update() {
  const hums = isNight() && find('[data-switch="hum"]:checked');
  const due = hums || find('[data-narrate], [data-rings][data-running="yes"]');
  // Only "playback" is heard with an iPhone's silent switch on. It can pause music, so it waits for a need.
  if (navigator.audioSession) navigator.audioSession.type = due ? "playback" : "auto";
  if (audio && hums) {
    hum ??= serverRoom();
  } else {
    hum?.stop();
    hum = null;
  }
}

// Sound may only begin in a tap.
listen("click", () => {
  update();
  audio ??= new AudioContext();
  audio.resume();
  update();
});
listen("visibilitychange", () => document.hidden || audio?.resume());
onSwitch(update);
// The chime alone tells night from day where there is no voice.
onNewScreen(() => find("[data-narrate]") && tones(isNight() ? [523, 392, 262] : [392, 523]));
onRing(() => tones([880, 660, 880, 660, 880]));
