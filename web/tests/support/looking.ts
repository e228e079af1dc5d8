// These functions read what the stage has drawn, and write small levels.
import type { Page } from "@playwright/test";
import type { Lab } from "./lab.js";

export const pictureOn = (page: Page): Promise<string> =>
  page
    .locator(".pane canvas")
    .first()
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** Returns whether a colour, such as "#ff5a52", is on the screen within some tiles of a tile's centre. */
export async function shows(
  lab: Lab,
  colour: string,
  [x, y]: readonly [number, number],
  reach = 0.5,
): Promise<boolean> {
  const [[left, top], [next]] = [await lab.pointOf(x, y), await lab.pointOf(x + 1, y)];
  const half = Math.max(1, reach * (next - left));
  const png = await lab.page.screenshot({
    clip: { x: left - half, y: top - half, width: 2 * half, height: 2 * half },
  });
  return (await coloursIn(lab.page, png)).includes(colour);
}

export const coloursIn = (page: Page, png: Uint8Array): Promise<string[]> =>
  page.evaluate(async (base64) => {
    const picture = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context?.drawImage(picture, 0, 0);
    const bytes = new DataView(
      context?.getImageData(0, 0, picture.width, picture.height).data.buffer ?? new ArrayBuffer(0),
    );
    const pixels = new Set<number>();
    for (let at = 0; at < bytes.byteLength; at += 4) pixels.add(bytes.getUint32(at) >>> 8);
    return [...pixels].map((pixel) => `#${pixel.toString(16).padStart(6, "0")}`);
  }, Buffer.from(png).toString("base64"));

/** Returns a level file. `tables` may start with keys of its top. */
export const levelOf = (maze: string, tables: string): string =>
  `format = 2\n${tables}\n[maze]\ntext = '''\n${maze}'''\n`;

/** Holds back the requests of one kind. The function that it returns lets the first go to its worker. */
export async function holdWorkers(page: Page, verb: string): Promise<() => Promise<void>> {
  const held = await page.evaluateHandle((slow) => {
    const post = Worker.prototype.postMessage;
    const waiting: (() => void)[] = [];
    Worker.prototype.postMessage = function (request: { verb: string }) {
      if (request.verb === slow) waiting.push(() => post.call(this, request));
      else post.call(this, request);
    };
    return {
      release() {
        // A later request of that kind stays held, so only work that was kept can finish.
        for (const send of waiting.splice(0, 1)) send();
      },
    };
  }, verb);
  return () => held.evaluate(({ release }) => release());
}
