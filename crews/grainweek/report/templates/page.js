"use strict";
const evidence = JSON.parse(document.getElementById("evidence").textContent);
const dialog = document.querySelector("dialog");
const part = (name) => document.getElementById("proof-" + name);

// Only ever textContent: these strings come from ledgers.
function show(element, text) {
  element.textContent = text;
  element.hidden = !text;
  return element;
}

function explain(figure) {
  const rows = evidence.rows[figure.rows];
  for (const name of ["what", "value", "when", "how", "verdict"]) show(part(name), figure[name]);
  for (const name of ["count", "more"]) show(part(name), rows[name]);
  show(part("rows"), "").hidden = !rows.sheets.length;
  for (const [place, ranges] of rows.sheets) {
    part("rows").append(
      show(document.createElement("dt"), evidence.places[place]),
      show(document.createElement("dd"), ranges),
    );
  }
  dialog.showModal();
  part("rows").scrollTop = 0;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-figure]");
  if (button) explain(evidence.figures[button.dataset.figure]);
  else if (target === dialog || target === part("close")) dialog.close();
});

document.addEventListener("keydown", (event) => {
  if (event.target.matches("[data-figure]") && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    event.target.click();
  }
});
