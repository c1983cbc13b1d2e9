// The timer's bell, the hum that covers movement at night, and the narrator's voice.
const isOn = (name) => document.querySelector(`[data-switch="${name}"]`)?.checked;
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
  buffer.copyToChannel(new Float32Array(buffer.length).map(() => Math.random() - 0.5), 0);
  const noise = new AudioBufferSourceNode(audio, { buffer, loop: true });
  noise.connect(new BiquadFilterNode(audio, { frequency: 900 })).connect(audio.destination);
  noise.start();
  return noise;
}

function update() {
  const wanted = audio && isOn("hum") && document.querySelector('[data-theme="night"]');
  if (wanted) hum ??= serverRoom();
  else hum = void hum?.stop();
}

function narrate() {
  const lines = document.querySelector("[data-narrate]");
  if (!lines) return;
  // The tones alone tell night from day where there is no voice.
  tones(document.querySelector('[data-theme="night"]') ? [523, 392, 262] : [392, 523]);
  if (!isOn("voice") || !window.speechSynthesis) return;
  speechSynthesis.cancel();
  for (const line of lines.querySelectorAll("p")) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line.textContent), { lang: document.documentElement.lang }));
  }
}

// Sound of either kind may only begin in a tap.
document.addEventListener("click", () => {
  if (!audio && document.querySelector('[data-switch="voice"]')) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  audio ??= new AudioContext();
  audio.resume();
  update();
});
document.addEventListener("switched", update);
document.addEventListener("step", narrate);
document.addEventListener("ring", () => tones([880, 660, 880, 660, 880]));
