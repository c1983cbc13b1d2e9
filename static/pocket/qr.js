// Asks for a player's QR code in the colours that the stylesheets give this game's cards.
import { onDraw } from "../js/page.js";

const hex = (colour) =>
  colour
    .match(/[\d.]+/g)
    .slice(0, 3)
    .map((part) => Math.round(part).toString(16).padStart(2, "0"))
    .join("");

function draw() {
  const code = document.querySelector("[data-qr][data-source]");
  if (!code) return;
  const [face, emblem] = ["#sample .face", "#sample .icon"].map((each) =>
    getComputedStyle(document.querySelector(each)),
  );
  const colours = [face.backgroundColor, face.color, face.borderTopColor, emblem.color].map(hex);
  code.src = `${code.dataset.source}?colours=${colours.join("-")}`;
}

onDraw(draw);
