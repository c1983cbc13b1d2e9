// Shows dates in the reader's own time zone.
function draw() {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });
  for (const time of document.querySelectorAll("time[data-local]")) time.textContent = format.format(new Date(time.dateTime));
}

document.addEventListener("drawn", draw);
draw();
