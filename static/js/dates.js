// Shows dates in the reader's own time zone.
import { findAll, onDraw, root } from "./page.js";

onDraw(() => {
  const format = new Intl.DateTimeFormat(root.lang, { dateStyle: "medium" });
  for (const time of findAll("time[data-local]")) time.textContent = format.format(new Date(time.dateTime));
});
