import { fileURLToPath } from "node:url";
import { defineConfig, type UserConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const lab: UserConfig = {
  root: fromHere("lab"),
  plugins: [viteSingleFile()],
  build: { outDir: fromHere("../build/web"), emptyOutDir: false, modulePreload: false },
};

const npmPackage: UserConfig = {
  build: {
    lib: { entry: { index: fromHere("src/index.ts"), cli: fromHere("cli/main.ts") }, formats: ["es"] },
    rolldownOptions: { external: /^node:/, output: { chunkFileNames: "module.js" } },
    outDir: fromHere("../build/web/dist"),
    emptyOutDir: false,
    minify: false,
  },
};

export default defineConfig(({ mode }) => ({
  logLevel: "warn",
  cacheDir: fromHere("../build/web/vite"),
  ...(mode === "package" ? npmPackage : lab),
}));
