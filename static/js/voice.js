// The narrator's voice. It reads a step's lines once, even across a reload.
import { find, findAll, listen, root, screenOf } from "./page.js";
import { onSwitch } from "./switches.js";

const speech = window.speechSynthesis;
let tapped, tried, timer;

// Some browsers keep their default voice whatever the language, so one is chosen: local, for bad Wi-Fi.
function utter(text, lang) {
  const voices = speech.getVoices().filter((voice) => voice.lang.split(/[-_]/)[0] === lang);
  const rank = (voice) => 2 * voice.localService + navigator.languages.includes(voice.lang);
  // Hong Kong's and Macau's voices speak Cantonese.
  const [voice] = voices.filter(({ lang }) => !/HK|MO/.test(lang)).sort((a, b) => rank(b) - rank(a));
  return Object.assign(new SpeechSynthesisUtterance(text), { lang }, voice && { voice });
}

function narrate() {
  const lines = findAll("[data-narrate] p").map((line) => line.textContent);
  // Shows the request for a tap.
  root.toggleAttribute("data-mute", !tapped && lines.length > 0);
  if (!speech || !lines.length) return;
  if (!find('[data-switch="voice"]:checked')) return hush();
  const passage = location.pathname + screenOf() + lines;
  if (passage === tried || passage === sessionStorage.getItem("narrated")) return;
  tried = passage;
  const { lang } = find("[data-narrate] p");
  const onstart = () => sessionStorage.setItem("narrated", passage);
  const speak = () => lines.forEach((line) => speech.speak(Object.assign(utter(line, lang), { onstart })));
  // Some browsers drop what is spoken straight after a cancel.
  if (hush()) timer = setTimeout(speak, 200);
  else speak();
}

function hush() {
  clearTimeout(timer);
  const busy = speech.speaking || speech.pending;
  if (busy) speech.cancel();
  return busy;
}

function firstTap({ isTrusted }) {
  if (tapped || !isTrusted) return;
  tapped = true;
  // Lines that were refused before a tap get another try.
  tried = null;
  // An iPhone stays silent until this is called inside a tap, which may be the lobby's Deal.
  speech?.speak(utter("", root.lang));
  narrate();
}

listen("click", firstTap, true);
onSwitch(narrate);
narrate();
