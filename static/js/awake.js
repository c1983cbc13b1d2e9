// Keeps the screen on during a game: by Wake Lock or, where that fails, by a video if its switch is on.
const [, major, minor] = /OS (\d+)_(\d+)/.exec(navigator.userAgent) ?? [];
// Before iOS 18.4, an installed app is given a lock that does nothing.
const trusted = navigator.wakeLock && !(navigator.standalone && !(major * 100 + Number(minor) >= 1804));
let lock, asking, refused, video;

function makeVideo(src) {
  // Phones stay on only for a visible, unmuted video that does not loop.
  const made = Object.assign(document.createElement("video"), { src, id: "awake", playsInline: true, ariaHidden: true });
  made.ontimeupdate = () => made.currentTime > made.duration / 2 && (made.currentTime = 0);
  return document.body.appendChild(made);
}

function update() {
  const box = document.querySelector('[data-switch="awake"]');
  const wanted = document.querySelector("[data-playing]") && !document.hidden;
  const needed = !trusted || refused;
  // Not offered without need, since a video can interrupt music.
  if (box) box.closest("label").hidden = !needed;
  if (wanted && needed && box?.checked) (video ??= makeVideo(box.dataset.video)).play().catch(() => {});
  else video?.pause();
  if (!wanted) lock = void lock?.release();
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

// Either way may need a tap to start, and ends whenever the page is hidden.
for (const type of ["switched", "click", "visibilitychange"]) document.addEventListener(type, stayAwake);
