// Lists the words on show that are split over two lines, cut off, or outside their button.
export default () => {
  // No word of English or Russian on these pages is longer, nor any likely name.
  const ORDINARY = /(?<![\p{L}\p{N}’'])\p{L}[\p{L}’']{0,19}(?![\p{L}\p{N}’'])/gu;
  const range = document.createRange();
  const faults = new Set();

  function fault(element, boxes) {
    const [box] = boxes;
    if (boxes.some((other) => other.top - box.top > box.height / 2)) return "split";
    const middle = box.top + box.height / 2;
    for (let frame = element; frame !== document.body; frame = frame.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(frame);
      const edge = frame.getBoundingClientRect();
      const beside = box.left < edge.left - 1 || box.right > edge.right + 1;
      const outside = beside || middle < edge.top || middle > edge.bottom;
      if (outside && frame.matches("button, .button, .seat")) return "outside its button";
      // What scrolls can be brought into view.
      if (/auto|scroll/.test(overflowX + overflowY)) return;
      if (outside && /hidden|clip/.test(overflowX + overflowY)) return "cut off";
      if (position === "fixed") return;
    }
  }

  // Text for screen readers alone sits in a box of one pixel.
  const unseen = (element) => element && (element.offsetWidth === 1 || unseen(element.parentElement));
  const texts = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    if (!element.checkVisibility({ visibilityProperty: true }) || unseen(element)) continue;
    // Addresses and codes may break anywhere.
    if (/^\s*(https?:|\S+[./]\S+\/)/.test(text.data)) continue;
    for (const { 0: word, index } of text.data.matchAll(ORDINARY)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()].filter((box) => box.width);
      const found = boxes.length && fault(element, boxes);
      const place = element.closest("[class], [id]");
      if (found) faults.add(`“${word}” is ${found} in ${place.localName}#${place.id}.${place.classList}`);
    }
  }
  return [...faults];
};
