// Counts down from the time left that the server sent, so this phone's clock may be as wrong as it likes.
import { find, onDraw, signal } from "./page.js";
import { pollNow } from "./poll.js";

const QUICK = 500;
export const onRing = signal();
let run, alarm;

const faceNow = () => find("[data-left]");

function draw() {
  const face = faceNow();
  if (!face) return;
  // Date, because performance.now() stands still while a phone sleeps.
  const seconds = Math.ceil(Math.max(0, run ? run.end - Date.now() : face.dataset.left) / 1000);
  face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  face.toggleAttribute("data-done", !seconds);
  if (seconds || !run || run.over) return;
  run.over = true;
  pollNow();
  if (!face.dataset.rings || !run.rings) return;
  find("#spoken").textContent = face.dataset.rings;
  navigator.vibrate?.([200, 100, 200, 100, 400]);
  onRing.fire();
}

// Every reply is late, so the earliest end is the truest.
function correct(left) {
  run.end = Math.min(run.end, Date.now() + left);
  clearTimeout(alarm);
  alarm = setTimeout(draw, run.end - Date.now() + 5);
}

// How late a reply was cannot be told from it. A quick question about the time can.
async function check(own) {
  const url = find("#poll")?.dataset.now;
  if (!url || own !== run || own.over) return;
  const began = Date.now();
  const now = Number(
    await fetch(url)
      .then((reply) => reply.text())
      .catch(() => {}),
  );
  if (now && own === run && own.deadline - now < own.end - Date.now() - QUICK) correct(own.deadline - now);
  if (!now || Date.now() - began > QUICK) setTimeout(check, (own.pause *= 2), own);
}

function read() {
  const { left, deadline, running } = faceNow()?.dataset ?? {};
  if (!running) run = null;
  else if (run?.deadline !== deadline)
    check((run = { deadline, end: Infinity, rings: left > 0, pause: 500 }));
  if (run) correct(Number(left));
  draw();
}

onDraw(read);
setInterval(draw, 250);
