// Sentences with quotations, and blocks of preformatted text to read and to copy.

/** It takes the focus, so that the keyboard can scroll it. */
const scrollable = (text) => html("pre", { tabindex: 0 }, text);

const drawProse = (parts) => parts.map(([words, quotation]) => [words, quotation && html("code", { class: "quotation" }, quotation)]);

const drawLog = (text) => html("pre", { class: "log", tabindex: 0 }, text);

/** Where the browser keeps its clipboard from the page, the text is selected for the reader to copy. */
function copyable(block, what) {
  const button = html("button", { type: "button", "aria-label": `Copy ${what}` }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(block.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(block);
      button.textContent = "Selected";
    }
  });
  return html("div", { class: "copyable" }, block, button);
}
