// This dialog gives the level file, and the few lines that play it in each language.
import type { Lab } from "../lab.js";
import { programs } from "../model/programs.js";
import { byId, element, onClick, setText } from "./dom.js";
import { fileName, saveLevelFile } from "./downloads.js";
import { copy } from "./sharing.js";

export function setUpUseDialog(lab: Lab): void {
  const code = byId("use-code");
  let language: keyof typeof programs = "C++";

  function show(): void {
    const file = fileName(lab.session.sketch, ".toml");
    setText(byId("use-file"), `Download ${file}`);
    setText(code, programs[language](file));
    for (const id of ["use-problem", "code-copied"]) setText(byId(id), "");
  }

  for (const name of Object.keys(programs) as (keyof typeof programs)[]) {
    const radio = element("input", { type: "radio", name: "language", checked: name === language });
    radio.addEventListener("change", () => {
      language = name;
      show();
    });
    byId("languages").append(element("label", {}, radio, name));
  }
  onClick("use", () => {
    show();
    byId<HTMLDialogElement>("use-dialog").showModal();
  });
  onClick("use-file", () => setText(byId("use-problem"), saveLevelFile(lab) ?? ""));
  onClick("copy-code", () => {
    getSelection()?.selectAllChildren(code);
    void copy(code.textContent ?? "", byId("code-copied"));
  });
}
