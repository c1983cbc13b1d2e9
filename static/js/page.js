// What every script needs of the page: finding things in it, and hearing when it is drawn again.
export const root = document.documentElement;
export const find = (selector, within = document) => within.querySelector(selector);
export const findAll = (selector, within = document) => [...within.querySelectorAll(selector)];
export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
export const listen = (type, listener, options) => document.addEventListener(type, listener, options);
export const prefersStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

// A function that adds a listener, and whose `fire` calls them all.
export function signal() {
  const listeners = [];
  const add = (listener) => listeners.push(listener);
  add.fire = (...detail) => listeners.forEach((listener) => listener(...detail));
  return add;
}

// A value on this phone. Where storage is full or refused, it lasts as long as the page.
export function stored(key) {
  let unstored;
  return {
    read() {
      try {
        return unstored === undefined ? JSON.parse(localStorage.getItem(key)) : unstored;
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
        unstored = undefined;
      } catch {
        unstored = value;
      }
    },
  };
}

export const screenOf = (page = document) => find("main", page)?.dataset.screen;

// Listeners are told whether another screen is coming, and its HTML.
export const beforeDraw = signal();
export const afterDraw = signal();
export const onNewScreen = signal();

export function onDraw(draw) {
  afterDraw(draw);
  draw();
}

let shown = screenOf();

listen("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  const next = ctx.swap === "outerMorph" && tasks[0] && screenOf(tasks[0].fragment);
  beforeDraw.fire(Boolean(next) && next !== shown, ctx.text);
});

listen("htmx:after:settle", () => {
  afterDraw.fire();
  if (screenOf() === shown) return;
  shown = screenOf();
  onNewScreen.fire();
});
