// This page object drives the lab as a user would.
import { readFile } from "node:fs/promises";
import { test as base, expect, type Page } from "@playwright/test";
import { pageUrl, reportOf } from "./programs.js";
import { pointOf } from "./screen.js";

export const file = (name: string, content: string | Buffer) => ({
  name,
  bytes: new Uint8Array(Buffer.from(content)),
});

export class Lab {
  constructor(readonly page: Page) {}

  async visit(fragment = ""): Promise<this> {
    await this.page.goto(pageUrl + fragment);
    await this.settle();
    return this;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  /** Waits until what is on the stage is current. */
  async settle(): Promise<void> {
    await expect(this.page.getByRole("main")).toHaveAttribute("aria-busy", "false");
  }

  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  field = (label: string) => this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  choice = (name: string) => this.page.getByRole("combobox", { name, exact: true });

  get notice() {
    return this.page.locator("#notice");
  }

  /** Returns the quadrants' shares and the bias, for each pane. */
  async figures(): Promise<string[]> {
    await this.settle();
    const rows = await this.page.locator(".figures:visible").allTextContents();
    return rows.flatMap((row) => row.match(/[\d.]+%/g) ?? []);
  }

  async pointOf(x: number, y: number): Promise<[number, number]> {
    const columns = Number(await this.page.locator("#width").inputValue());
    return pointOf(this.page, columns, x, y);
  }

  async click(x: number, y: number): Promise<void> {
    await this.page.mouse.click(...(await this.pointOf(x, y)));
  }

  brush = (name: string) => this.page.getByRole("radio", { name, exact: true }).check();

  /** Presses on the first of these tiles, and drags through the others. */
  async drag(...tiles: [x: number, y: number][]): Promise<void> {
    const points = [];
    for (const tile of tiles) points.push(await this.pointOf(...tile));
    for (const [i, point] of points.entries()) {
      await this.page.mouse.move(...point, { steps: 4 });
      if (i === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  /** Returns the first pane's colour at a tile's centre, or a fraction of a tile from it. */
  async colourAt(x: number, y: number): Promise<string> {
    const read = (canvas: HTMLCanvasElement, [across, down]: [number, number]) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      const scale = canvas.width / width;
      const copy = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
      copy.drawImage(canvas, Math.round((left - across) * scale), Math.round((top - down) * scale));
      return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    };
    const channels = await this.page
      .locator(".pane canvas")
      .first()
      .evaluate(read, await this.pointOf(x, y));
    return `#${Buffer.from(channels).toString("hex")}`;
  }

  /** Pastes or drops onto the page itself, and not into a field. */
  async transfer(how: "paste" | "drop", ...contents: (string | ReturnType<typeof file>)[]): Promise<void> {
    await this.page.evaluate(
      ([type, all]) => {
        const data = new DataTransfer();
        for (const given of all) {
          if (typeof given === "string") data.setData("text/plain", given);
          else data.items.add(new File([new Uint8Array(given.bytes)], given.name));
        }
        const event =
          type === "paste"
            ? new ClipboardEvent(type, { clipboardData: data })
            : new DragEvent(type, { dataTransfer: data });
        document.dispatchEvent(event);
      },
      [how, contents] as const,
    );
  }

  async openBuiltIn(name: string): Promise<void> {
    await this.button("Open").click();
    await this.page.getByRole("list", { name: "Start from" }).getByRole("button", { name }).click();
  }

  async download(kind: string): Promise<{ name: string; content: Buffer }> {
    await this.button("Download").click();
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.button(new RegExp(`^${kind}`)).click(),
    ]);
    return { name: download.suggestedFilename(), content: await readFile(await download.path()) };
  }

  async levelFile(): Promise<string> {
    return (await this.download("Level file")).content.toString();
  }

  async mazeText(): Promise<string> {
    const { content } = await this.download("Text maze");
    const close = this.button("Close the message");
    if (await close.isVisible()) await close.click();
    return content.toString();
  }

  async shareFragment(): Promise<string> {
    await this.button("Share").click();
    await expect(this.field("Share link")).toBeVisible();
    const link = await this.field("Share link").inputValue();
    await this.page.keyboard.press("Escape");
    return new URL(link).hash;
  }
}

/** Returns the command line's figures, in the order of `Lab.figures`. */
export function figuresFor(words: string, maze?: string): string[] {
  const { quadrants, bias } = reportOf<{ quadrants: Record<string, number>; bias: number }>(
    `heat ${words}`,
    maze,
  );
  const shares = [
    quadrants.top_left,
    quadrants.top_right,
    quadrants.bottom_left,
    bias,
    quadrants.bottom_right,
  ];
  return shares.map((share) => `${(100 * (share as number)).toFixed(1)}%`);
}

/** A bare maze shows its own walk, and the arcade's beside it. */
export const figuresForBare = (words: string, maze?: string): string[] => [
  ...figuresFor(words, maze),
  ...figuresFor(`${words} --rules arcade`, maze),
];

export function withTile(maze: string, x: number, y: number, character: string): string {
  const index = y * (maze.indexOf("\n") + 1) + x;
  return maze.slice(0, index) + character + maze.slice(index + 1);
}

/** Every test fails if any of its pages logs an error or asks the network for anything. */
export const test = base.extend<{ lab: Lab }>({
  lab: async ({ page, context }, use) => {
    const faults: string[] = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("request", (request) => {
      if (!request.url().startsWith(pageUrl) && !/^(blob|data):/.test(request.url()))
        faults.push(request.url());
    });
    await use(await new Lab(page).visit());
    expect(faults).toEqual([]);
  },
});
