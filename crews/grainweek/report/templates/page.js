"use strict";
const MOST_SHOWN = 300;
const stored = document.getElementById("evidence");
const evidence = JSON.parse(stored.textContent);
const dialog = document.querySelector("dialog");
const part = (name) => document.getElementById("proof-" + name);

// Only ever textContent: these strings come from ledgers.
function show(element, text) {
  element.textContent = text;
  element.hidden = !text;
  return element;
}

function addRow(section, tag, values) {
  const row = section.insertRow();
  for (const value of values) {
    const cell = row.appendChild(document.createElement(tag));
    cell.textContent = value?.toLocaleString("en", { maximumFractionDigits: 4 }) ?? "—";
    if (typeof value !== "string") cell.className = "number";
  }
}

function showTickets(rows) {
  const ranges = new Map(
    rows.sheets.map(([place, text]) => [place, text.split(", ").map((range) => range.split("-").map(Number))]),
  );
  const own = evidence.tickets.filter(([place, row]) =>
    ranges.get(place)?.some(([first, last = first]) => first <= row && row <= last),
  );
  const table = part("tickets").firstElementChild;
  table.replaceChildren();
  addRow(table.createTHead(), "th", [...evidence.columns, stored.dataset.row]);
  const body = table.createTBody();
  for (const [, row, ...cells] of own.slice(0, MOST_SHOWN)) addRow(body, "td", [...cells, String(row)]);
  part("tickets").hidden = !own.length;
  const listed = [...ranges.values()].flat().reduce((sum, [first, last = first]) => sum + last - first + 1, 0);
  const whole = !rows.more && body.rows.length >= listed;
  show(part("unshown"), whole || !own.length ? "" : part("unshown").dataset.text.replace("#", body.rows.length));
}

function explain([list, ...texts]) {
  const rows = evidence.rows[list];
  evidence.parts.forEach((name, at) => show(part(name), evidence.texts[texts[at]]));
  showTickets(rows);
  for (const name of ["count", "more"]) show(part(name), rows[name]);
  show(part("rows"), "").hidden = !rows.sheets.length;
  for (const [place, ranges] of rows.sheets) {
    part("rows").append(
      show(document.createElement("dt"), evidence.places[place]),
      show(document.createElement("dd"), ranges),
    );
  }
  dialog.showModal();
  dialog.scrollTop = part("rows").scrollTop = part("tickets").scrollTop = 0;
}

// A selection that is dragged out of the dialog also ends in a click on its backdrop.
let pressed;
document.addEventListener("pointerdown", ({ target }) => (pressed = target));

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-figure]");
  if (button) explain(evidence.figures[button.dataset.figure]);
  else if ((target === dialog && pressed === dialog) || target === part("close")) dialog.close();
});

document.addEventListener("keydown", (event) => {
  if (event.target.matches("[data-figure]") && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    event.target.click();
  }
});
