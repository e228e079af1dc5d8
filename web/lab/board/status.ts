// The status under the maze shows progress, or the state of a game. An outdated result fades.
import { byId, setText } from "../ui/dom.js";
import type { Scene } from "./scene.js";

/** A result that comes within this many milliseconds replaces the old one with no flicker. */
const fadeDelay = 100;

/** An outdated colour is mostly this grey. */
const grey = 120;

let fadeTimer: ReturnType<typeof setTimeout> | undefined;
let isWaiting = false;
const fadedColours = new WeakMap<Uint8Array, Uint8Array>();

/** Only the colours fade, since what is drawn over them may be current. */
export function shownColours(colours: Uint8Array | undefined): Uint8Array | undefined {
  if (!colours || !isWaiting) return colours;
  const fade = (byte: number, i: number) => (i % 4 === 3 || !colours[i | 3] ? byte : (byte + 2 * grey) / 3);
  if (!fadedColours.has(colours)) fadedColours.set(colours, colours.map(fade));
  return fadedColours.get(colours);
}

export function showStatus({ isBusy, progress, banner }: Scene, onFade: () => void): void {
  const setWaiting = (waits: boolean) => document.body.classList.toggle("is-waiting", (isWaiting = waits));
  byId("stage").ariaBusy = String(isBusy);
  if (isBusy) {
    fadeTimer ??= setTimeout(() => {
      setWaiting(true);
      onFade();
    }, fadeDelay);
  } else {
    clearTimeout(fadeTimer);
    fadeTimer = undefined;
    setWaiting(false);
  }
  setText(byId("working"), progress === undefined ? "Working…" : `Working… ${Math.floor(progress * 100)}%`);
  byId("banner").toggleAttribute("hidden", !banner);
  setText(byId("banner-heading"), banner?.heading ?? "");
  setText(byId("banner-hint"), banner?.hint ?? "");
}
