// Handing somebody their link, and letting phones in for it.

import { call } from "./api.js";
import { attempt, confirmed, notify, openDialog } from "./dialogs.js";
import { button, fill, html } from "./dom.js";
import { labelled, menu, plain } from "./fields.js";
import { toCopy } from "./table/remote.js";

/** @import { Child } from "./dom.js" */

/** @param {boolean} shared */
export const share = (shared) => attempt(() => call("PUT /network", {}, { shared }));

/**
 * @param {string} name
 * @param {(address: string) => Promise<import("./server-types.js").Invitation>} code
 * @param {() => Promise<unknown>} renew Makes a new link.
 * @param {(link: string) => Child | Child[]} more
 */
export async function showInvitation(name, code, renew, more = () => null) {
  const content = html("div", { class: "stack" });
  const show = async (host = "") => {
    const { link, picture, addresses } = await code(host);
    const copy = () => navigator.clipboard.writeText(link).then(() => notify("Copied.", "good"));
    const replace = async () => {
      if (!(await confirmed("The old link will stop working.", "Make a new link"))) return;
      if (await attempt(renew)) await show(host);
    };
    const networks = menu(plain(addresses), host, show);
    fill(
      content,
      addresses.length
        ? html("img", { class: "code", src: picture, alt: "The link as a QR code" })
        : [
            html("p", {}, "This link works on this computer alone, until phones are let in."),
            button("Let phones join", async () => (await share(true)) && show(), "primary"),
          ],
      addresses.length > 1 && labelled("If a phone cannot reach it, try another address", networks),
      toCopy("Link", link),
      html(
        "div",
        { class: "row" },
        navigator.clipboard && button("Copy", copy),
        html("a", { class: "button", href: new URL(link).pathname, target: "_blank" }, "Open here"),
        button("New link", replace, "quiet"),
      ),
      more(link),
    );
  };
  await show();
  openDialog(name, [content]);
}
