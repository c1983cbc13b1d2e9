// Keeps the screen on during a game: by Wake Lock or, where there is none, as on plain HTTP, by a silent video.
import { find, listen, make } from "./page.js";
import { isOn, onSwitch } from "./switches.js";

const [, major, minor] = /OS (\d+)_(\d+)/.exec(navigator.userAgent) ?? [];
// Before iOS 18.4, an installed app is given a lock that does nothing.
const trusted = navigator.wakeLock && !(navigator.standalone && !(major * 100 + Number(minor) >= 1804));
let lock, asking, refused, video;

function makeVideo(src) {
  // Phones stay on only for a visible, unmuted video that does not loop.
  const made = make("video", { src, id: "awake", playsInline: true, ariaHidden: true });
  made.ontimeupdate = () => made.currentTime > made.duration / 2 && (made.currentTime = 0);
  return document.body.appendChild(made);
}

function update() {
  const game = find("[data-playing]");
  const wanted = game && !document.hidden;
  const needed = !trusted || refused;
  // The switch is for whoever would rather keep their music, which only the video can interrupt.
  find('[data-switch="awake"]')?.closest("label").toggleAttribute("hidden", !needed);
  if (wanted && needed && isOn("awake") !== false) {
    video ??= makeVideo(game.dataset.playing);
    video.play().catch(() => {});
  } else {
    video?.pause();
  }
  if (!wanted) {
    lock?.release();
    lock = null;
  }
  return wanted;
}

async function stayAwake() {
  if (!update() || !navigator.wakeLock || asking || lock?.released === false) return;
  asking = true;
  lock = await navigator.wakeLock.request("screen").catch(() => {});
  asking = false;
  refused = !lock;
  update();
}

// Either way may need a touch to start, and ends whenever the page is hidden. Holding a card makes no click.
for (const type of ["click", "visibilitychange"]) listen(type, stayAwake);
listen("touchend", update);
onSwitch(stayAwake);
stayAwake();
