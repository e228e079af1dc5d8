// This file makes share links, and opens the one in the page's address.
import type { Lab } from "../lab.js";
import { fragmentOf } from "../model/link.js";
import { byId, onClick, setText } from "./dom.js";
import type { Opener } from "./opening.js";

const withoutFragment = () => location.href.replace(/#.*/, "");

/** Copies a text that the caller has selected, and says how that went. */
export async function copy(text: string, status: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    setText(status, "Copied.");
  } catch {
    setText(status, "The browser would not copy it. It is selected, so copy it yourself.");
  }
}

export function setUpSharing({ session }: Lab, opener: Opener): void {
  const field = byId<HTMLInputElement>("link");

  onClick("share", async () => {
    field.value = withoutFragment() + (await fragmentOf(session.project));
    setText(byId("copied"), "");
    byId("link-on-disk").hidden = location.protocol !== "file:";
    byId<HTMLDialogElement>("share-dialog").showModal();
    field.select();
  });

  onClick("copy-link", () => {
    field.select();
    void copy(field.value, byId("copied"));
  });

  // The fragment is then dropped, or a reload would open the link again over any later edits.
  function take(address: string): void {
    const { hash } = new URL(address);
    if (!hash) return;
    history.replaceState(null, "", withoutFragment());
    opener.openLink(hash);
  }
  addEventListener("hashchange", (event) => take(event.newURL));
  take(location.href);
}
