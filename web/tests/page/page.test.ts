import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { figuresFor, figuresForBare, Lab, test } from "../support/lab.js";
import { holdWorkers } from "../support/looking.js";
import { inRepository } from "../support/programs.js";

const html = readFileSync(inRepository("build/web/index.html"));

test("it is one file of under 1.5 MB, and asks a static host for nothing else", async ({ page }) => {
  expect(html.length).toBeLessThan(1_500_000);
  const paths: unknown[] = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    response.setHeader("Content-Type", "text/html").end(html);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/some/folder/lab.html`);
  expect(await new Lab(page).figures()).toEqual(figuresFor("classic"));
  expect(paths).toEqual(["/some/folder/lab.html"]);
  server.close().closeAllConnections();
});

test("it follows the system's theme until it is switched, and remembers that", async ({ lab, page }) => {
  const [body, dark, light] = [page.locator("body"), "rgb(14, 16, 22)", "rgb(238, 240, 244)"];
  await expect(body).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(body).toHaveCSS("background-color", dark);
  await lab.button("Switch between light and dark").click();
  await lab.reload();
  await expect(body).toHaveCSS("background-color", light);
});

test("with storage switched off, it still opens and says that nothing is saved", async ({ lab, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  await lab.reload();
  expect(await lab.figures()).toEqual(figuresFor("classic"));
  await lab.openBuiltIn("pocket");
  await expect(page.locator("#unsaved")).toHaveText("Not saved");
  expect(await lab.figures()).toEqual(figuresForBare("pocket"));
});

const disasters = {
  dies: () => {
    onmessage = () => {
      throw new RangeError("Out of memory");
    };
  },
  // The module's memory is filled to its limit, so its next allocation really fails.
  "runs out of memory": () => {
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(module: WebAssembly.Module, imports?: WebAssembly.Imports) {
        super(module, imports);
        // The allocator takes all the memory that there is when it is first used.
        (this.exports.gwb_request_new as () => void)();
        const memory = this.exports.memory as WebAssembly.Memory;
        memory.grow((2 ** 31 - memory.buffer.byteLength) / 2 ** 16);
      }
    };
  },
};

for (const [name, disaster] of Object.entries(disasters)) {
  test(`a worker that ${name} gives a message, and loses no work`, async ({ lab, page }) => {
    await lab.click(6, 24);
    const edited = await lab.mazeText();
    const release = await holdWorkers(page, "ghost-picture");
    const started = page.waitForEvent("worker");
    await page.getByRole("radio", { name: "Escapes" }).check();
    await (await started).evaluate(disaster);
    await release();
    await expect(page.locator("#problem")).toContainText("The browser stopped the analysis");
    expect(await lab.mazeText()).toBe(edited);
    await lab.button("try again").click();
    await release();
    await expect(page.locator("#legend")).toContainText("has escapes");
    await expect(page.locator("#problem")).toBeEmpty();
    await lab.reload();
    expect(await lab.mazeText()).toBe(edited);
  });
}

for (const [device, viewport] of Object.entries({
  desktop: { width: 1280, height: 860 },
  phone: { width: 360, height: 740 },
})) {
  test(`on a ${device}, no notice, problem or banner covers or moves the maze`, async ({ lab, page }) => {
    await page.setViewportSize(viewport);
    const board = await page.locator("#board").boundingBox();
    async function expectClear(id: string): Promise<void> {
      await expect(page.locator(id)).toHaveText(/\w/);
      await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
      const [box, now] = [await page.locator(id).boundingBox(), await page.locator("#board").boundingBox()];
      expect(now).toEqual(board);
      expect(box && now && (box.x >= now.x + now.width || box.y >= now.y + now.height), id).toBe(true);
    }
    await lab.download("Text maze");
    await expectClear("#notice");
    await lab.transfer("paste", "#####\n#P__#\n#_#_#\n#__G#\n#####\n");
    await lab.button("Play").click();
    await expectClear("#banner");
    await lab.button("Rate").click();
    await expectClear("#problem");
  });
}
